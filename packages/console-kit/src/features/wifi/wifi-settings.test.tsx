import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { field, fill, messageOf, press, renderConnected, wait } from '../../../test/render'
import { wifi2 } from './model'
import { WifiSettings } from './wifi-settings'

test.each([
  ['2.4g', 2, '11', '02:5e:10:00:00:03'],
  ['5g', 5, '149', '02:5e:10:00:00:04'],
] as const)('saves every field of %s in one request', async (band, digit, channel, bssid) => {
  const { sent } = await renderConnected(<WifiSettings band={band} />)
  const typed = {
    SSID: ' Café & 家 ',
    Encryption: 'wpa-wpa2',
    Password: ' 100%+"sure" ',
    Channel: channel,
    Bandwidth: '40',
    'MAC filter': 'deny',
    'MAC list': '02-00-00-00-00-0a',
    'Country code': 'US',
    'Work mode': 'legacy',
    'Fragmentation threshold': '２５６',
    'RTS/CTS threshold': ' 1 ',
  }
  for (const [label, value] of Object.entries(typed)) fill(label, value)
  for (const label of ['Hide SSID', 'WMM', 'Client isolation']) fireEvent.click(field(label))
  await press('Save')
  await press('Change WiFi')

  expect(sent('search_ctcode_and_channals')[0]).toEqual({ method: 'POST', query: {}, body: { wifimode: `${digit}` } })
  expect(sent(`setWiFi${digit}`)).toEqual([
    {
      method: 'POST',
      query: {},
      body: {
        enabled: '1',
        [`wifi${digit}_enabled`]: '1',
        ssid: ' Café & 家 ',
        hidden: '1',
        encryption: 'psk-mixed',
        key: ' 100%+"sure" ',
        htmode: 'ht40',
        country: 'US',
        channel,
        hwmode: '-1',
        threshold: '256',
        rts_threshold: '1',
        wmm: '0',
        isolated: '1',
        macfilter: 'deny',
        maclist: ['02:00:00:00:00:0A'],
        bssid,
      },
    },
  ])
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('switching off writes both spellings of the switch', async () => {
  const { sent } = await renderConnected(<WifiSettings band="2.4g" />)
  fireEvent.click(field('Enable'))
  await press('Save')
  await press('Change WiFi')
  expect(sent('setWiFi2')[0]?.body).toMatchObject({ enabled: '0', wifi2_enabled: '0' })
})

test('a password that is read back empty is not erased, and unknown values go back as they came', async () => {
  const radio = { ssid: 'Home', encryption: 'psk2', key: '', channel: '14', hidden: '0', beacon: '100' }
  const { sent } = await renderConnected(<WifiSettings band="2.4g" />, {
    operations: {
      getWiFi2: { method: 'GET', handle: () => radio },
      setWiFi2: { method: 'POST', handle: (_, { hidden }) => void Object.assign(radio, { hidden }) },
    },
  })
  expect(screen.queryByRole('img', { name: 'Scan to join' })).toBeNull()
  fireEvent.click(field('Hide SSID'))
  await press('Save')
  expect(sent('setWiFi2')[0]?.body).toEqual({
    ssid: 'Home',
    encryption: 'psk2',
    channel: '14',
    hidden: '1',
    beacon: '100',
  })

  fill('Password', 'new-password')
  await press('Save')
  await press('Change WiFi')
  expect(sent('setWiFi2')[1]?.body?.key).toBe('new-password')
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('says how to rejoin while cut off, stays signed in, and reads back afterwards', async () => {
  const { simulator, device, sent } = await renderConnected(<WifiSettings band="2.4g" />)
  fill('Password', 'new-password')
  await press('Save')
  simulator.faults = { drop: 'after', slowMs: 500, only: ['setWiFi2'] }
  await press('Change WiFi')
  simulator.faults = { drop: 'before' }
  await wait(60_000)
  expect(screen.getByText('Join the network again with:').textContent).toContain('new-password')
  expect(screen.queryByText('Operation succeeded')).toBeNull()
  simulator.faults = {}
  await wait(2000)
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
  expect([device.session.get(), sent('setWiFi2').length]).toEqual(['signed-in', 1])
})

test('a channel that the new country forbids is named, and the list follows the country', async () => {
  const { sent } = await renderConnected(<WifiSettings band="2.4g" />)
  fill('Channel', '13')
  fill('Country code', 'US')
  await press('Save')
  expect(messageOf('Channel')).toBe('This channel is not available in this country.')
  fill('Channel', '11')
  await press('Save')
  expect(field('Channel').querySelectorAll('option')).toHaveLength(12)

  fill('Country code', 'FR')
  fill('Channel', '13')
  await press('Save')
  expect(sent('setWiFi2').at(-1)?.body).toMatchObject({ country: 'FR', channel: '13' })
  expect(screen.getByText('Operation succeeded')).toBeTruthy()
})

test('a program cannot save a filter or a mode that does not exist', async () => {
  const { device, sent } = await renderConnected(null)
  await expect(device.update(wifi2, { macFilter: 'on' as 'off', workMode: '11z' })).rejects.toMatchObject({
    problems: { macFilter: { code: 'choice' }, workMode: { code: 'choice' } },
  })
  expect(sent('setWiFi2')).toEqual([])
})

test('a router without the 5 GHz radio shows no form for it', async () => {
  await renderConnected(<WifiSettings band="5g" />, { profile: '2.4g-only' })
  expect(screen.getByText('This router does not support this.')).toBeTruthy()
  expect(screen.queryByLabelText('SSID')).toBeNull()
})
