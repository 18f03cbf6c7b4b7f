import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { field, fill, messageOf, press } from '../../../test/render'
import type { WifiBand } from '../../model/interfaces'
import type { Wifi } from './model'
import { WifiForm, type WifiFormProps } from './wifi-form'

const WIFI: Wifi = {
  enabled: true,
  ssid: 'Home',
  hidden: false,
  encryption: 'wpa2',
  password: 'correct-horse',
  bandwidthMhz: 40,
  country: 'DE',
  channel: 0,
  workMode: '11n',
  fragmentationBytes: 1000,
  rtsBytes: 1000,
  wmm: true,
  isolated: false,
  macFilter: 'off',
  macList: [],
}

function show(stored: Partial<Wifi> = {}, band: WifiBand = '2.4g', props?: Partial<WifiFormProps>) {
  const saved: Partial<Wifi>[] = []
  render(<WifiForm band={band} value={{ ...WIFI, ...stored }} onSave={(changes) => saved.push(changes)} {...props} />)
  return saved
}

const offered = (label: string) => [...field(label).querySelectorAll('option')].map(({ value }) => value).join(' ')
const question = () => screen.queryByRole('dialog')?.textContent
const qrCode = () => screen.queryByRole('img', { name: 'Scan to join' })

test.each([
  ['Fragmentation threshold', 'fragmentationBytes', 256, 2346],
  ['RTS/CTS threshold', 'rtsBytes', 1, 2347],
])('%s has its bounds', async (label, name, min, max) => {
  const saved = show()
  for (const value of [min - 1, min, max, max + 1]) {
    fill(label, `${value}`)
    await press('Save')
  }
  expect(messageOf(label)).toBe(`Enter a number from ${min} to ${max}.`)
  expect(saved).toEqual([{ [name]: min }, { [name]: max }])
})

test.each([
  ['SSID', '', 'This field cannot be empty.'],
  ['SSID', '网'.repeat(11), 'At most 32 bytes.'],
  ['Password', '1234567', 'WiFi password length must not be less than 8'],
  ['Password', '密码12345678', 'Password cannot contain Chinese'],
  ['Password', 'z'.repeat(64), 'At most 63 characters, or 64 hex digits.'],
])('%s "%s" is refused at the field', async (label, value, message) => {
  const saved = show()
  fill(label, value)
  await press('Save')
  expect([messageOf(label), saved, document.activeElement]).toEqual([message, [], field(label)])
})

test('counts the bytes of the name, and points out a space at its end', () => {
  show()
  fill('SSID', '😀 ')
  expect(messageOf('SSID')).toBe('5 of 32 bytes · The name starts or ends with a space.')
})

test('2.4 GHz has 13 channels and no 80 MHz', () => {
  show()
  expect([offered('Channel'), offered('Bandwidth')]).toEqual(['0 1 2 3 4 5 6 7 8 9 10 11 12 13', '20 40'])
})

test('5 GHz has the real channels, and 165 is 20 MHz only', async () => {
  const saved = show({ country: 'US' }, '5g')
  expect(offered('Channel')).toBe(
    '0 36 40 44 48 52 56 60 64 100 104 108 112 116 120 124 128 132 136 140 144 149 153 157 161 165',
  )
  expect(offered('Bandwidth')).toBe('20 40 80')
  fill('Channel', '165')
  await press('Save')
  expect(messageOf('Bandwidth')).toBe('This bandwidth is not available on this channel.')
  fill('Bandwidth', '20')
  await press('Save')
  expect(saved).toEqual([{ channel: 165, bandwidthMhz: 20 }])
})

test('stored values that it does not know stay selectable and block nothing', async () => {
  const stored = { channel: 14, encryption: 'owe', bandwidthMhz: 'he160', country: '00', workMode: '11ax' }
  const saved = show(stored, '2.4g', { choices: { channel: [1, 6] } })
  fill('Channel', '6')
  expect(offered('Channel')).toBe('0 1 6 14')
  expect(['Encryption', 'Bandwidth', 'Country code', 'Work mode'].map((label) => field(label).value)).toEqual([
    'owe',
    'he160',
    '00',
    '11ax',
  ])
  await press('Save')
  expect(saved).toEqual([{ channel: 6 }])
})

test('an open network needs no password, and closing it again does', async () => {
  const saved = show({ encryption: 'none', password: '' })
  expect(screen.queryByLabelText('Password')).toBeNull()
  fill('Encryption', 'wpa2')
  await press('Save')
  expect([messageOf('Password'), saved]).toEqual(['WiFi password length must not be less than 8', []])
})

test('a new name is confirmed first, then shown for rejoining', async () => {
  const saved = show()
  fill('SSID', '<b>New</b>')
  await press('Save')
  expect(question()).toContain('must join again')
  await press('Cancel')
  expect([saved, screen.queryByText('Join the network again with:')]).toEqual([[], null])
  await press('Save')
  await press('Change WiFi')
  expect(saved).toEqual([{ ssid: '<b>New</b>' }])
  expect(screen.getByText('Join the network again with:').textContent).toContain('SSID<b>New</b>Passwordcorrect-horse')
})

test('switching off names its own consequence, and offers no way to rejoin', async () => {
  const saved = show()
  fireEvent.click(field('Enable'))
  await press('Save')
  expect(question()).toContain('This network will be switched off.')
  await press('Change WiFi')
  expect([saved, screen.queryByText('Join the network again with:')]).toEqual([[{ enabled: false }], null])
})

test('a network that is off changes without a question, and has no QR code', async () => {
  const saved = show({ enabled: false })
  fill('SSID', 'New')
  await press('Save')
  expect([saved, qrCode()]).toEqual([[{ ssid: 'New' }], null])
})

test('an allow-list must be valid, filled and confirmed', async () => {
  const saved = show()
  expect(screen.queryByLabelText('MAC list')).toBeNull()
  fill('MAC filter', 'allow')
  await press('Save')
  expect(messageOf('MAC list')).toBe('An empty list would lock everyone out.')
  fill('MAC list', '02-00-00-00-00-0a\nnonsense')
  expect(messageOf('MAC list')).toBe('Line 2: MAC format error')
  fill('MAC list', '02-00-00-00-00-0a\r\n\r\n0200.0000.000A, 02000000000b')
  await press('Save')
  expect(question()).toContain('not on the list will be locked out')
  await press('Change WiFi')
  expect(saved).toEqual([{ macFilter: 'allow', macList: ['02:00:00:00:00:0A', '02:00:00:00:00:0B'] }])
})

test('the QR code shows what is stored, not what is being typed', () => {
  show()
  const before = qrCode()?.innerHTML
  fill('SSID', 'Draft')
  expect(before).toContain('<path')
  expect(qrCode()?.innerHTML).toBe(before)
})

test('hides what the value lacks, locks what it is told to, and reports unsaved changes', () => {
  const onDirtyChange = vi.fn()
  show({ wmm: undefined }, '5g', { fields: { country: 'locked' }, onDirtyChange })
  fill('SSID', 'Draft')
  expect([screen.queryByLabelText('WMM'), field('Country code').disabled]).toEqual([null, true])
  expect(onDirtyChange.mock.calls).toEqual([[true]])
})
