import { fireEvent, render, screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { connectOpenwrt } from '../../../test/openwrt'
import { field, fill, messageOf, press, wait } from '../../../test/render'
import { DeviceProvider, KitProvider } from '../../index'
import { CellularModules, ModemPage, modemFeature, sendSimCode } from './index'

async function open({ prepare = (_modem) => {}, page = <ModemPage />, host = {}, ...options } = {}) {
  const router = await connectOpenwrt({
    features: [modemFeature],
    packages: ['modemmanager'],
    configuration: '5g-home',
    ...options,
  })
  const [modem] = router.simulator.modems
  prepare(modem)
  render(
    <KitProvider host={host}>
      <DeviceProvider device={router.device}>{page}</DeviceProvider>
    </KitProvider>,
  )
  await wait(1000)
  const calls = (method) => router.operations().filter((name) => name === `console-modem.${method}`).length
  return { ...router, modem, calls }
}

const fact = (name) => screen.getByText(name, { selector: 'dt' }).nextElementSibling.textContent
const row = (name) => screen.getByText(name, { selector: 'th' }).parentElement.textContent
const shows = (text) => !!screen.queryByText(text)

test('a modem that tells nothing, as on the protocol mbim, is not said to lack its SIM', async () => {
  const { simulator } = await open({ page: <CellularModules /> })
  const { files } = simulator
  files['/etc/config/network'] = files['/etc/config/network'].replace("'modemmanager'", "'mbim'")
  await wait(60_000)
  expect([shows(/Test Network/), shows('No SIM card was found.')]).toEqual([false, false])
})

test('grades both radios, masks identifiers, follows the antenna, and shows no value as unknown', async () => {
  const { modem } = await open()
  expect(row('RSRP')).toMatch(/^RSRP-9\d dBmFair-8\d dBmGood$/)
  expect([row('RSRQ'), row('SINR')]).toEqual(['RSRQ-9 dBExcellent-11 dBGood', 'SINR12.4 dBFair21 dBExcellent'])
  expect(['Operator', 'Network type', 'Roaming', 'Cell', 'Area code'].map(fact)).toEqual([
    'Test Network',
    '5G NSA',
    'No',
    '111299',
    '161',
  ])
  expect(document.body.textContent).not.toMatch(/\d{10}/)
  await press('Show: IMEI')
  expect(fact('IMEI')).toContain(modem.imei)

  fill('Value to follow', '5G SINR')
  await press('Aim the antenna')
  const aiming = screen.getByRole('dialog')
  for (const snr of [25, 0]) {
    modem.cells[2].snr = snr
    await wait(1000)
  }
  expect(aiming.textContent).toContain('0 dBPoorBest so far: 25 dB')
  expect(modem.signalRateSeconds).toBe(1)

  modem.cells = []
  await wait(5000)
  expect(aiming.textContent).toContain('–unknownBest so far: 25 dB')
  expect([row('RSRP'), fact('Cell')]).toEqual(['RSRPunknownunknown', 'unknown'])
  expect(shows('Searching for a network…')).toBe(true)
  const line = screen.getByLabelText('5G SINR in the last minutes').firstElementChild.getAttribute('d')
  expect(line).toMatch(/^M-\d+ 9.*L-\d+ 5L.* 30$/)
})

test('a lock that works is kept, and one that loses the network is undone', async () => {
  const { changes, calls } = await open()
  fireEvent.click(field('B20'))
  await press('Save')
  await wait(1000)
  expect([shows(/is checking a change/), shows('Operation succeeded')]).toEqual([true, false])
  await wait(15_000)
  expect([shows('Operation succeeded'), fact('Network type')]).toEqual([true, 'LTE'])
  expect(changes()).toEqual(['network.wwan.console_bands=eutran-20'])

  fill('Network type', '3g')
  await press('Save')
  await wait(101_000)
  expect([shows(/has undone it/), shows('Operation succeeded')]).toEqual([true, false])
  expect([changes(), field('Network type').value, field('B20').checked]).toEqual([[], 'auto', true])
  expect(calls('setNetwork')).toBe(2)
})

test('a PIN is sent once each time, the last try asks first, and the PUK sets a new PIN', async () => {
  const { modem, changes, calls } = await open({
    prepare: ({ sims }) => Object.assign(sims[0], { asksForPin: true, pinTries: 2 }),
  })
  async function unlock(label, code) {
    fill(label, code)
    await press('Unlock')
    await wait(500)
  }
  expect([shows('The SIM card is locked.'), fact('PIN tries left')]).toEqual([true, '2'])
  await unlock('PIN', '12')
  expect([messageOf('PIN'), calls('sendCode')]).toEqual([expect.stringContaining('Enter 4–8 digits.'), 0])
  await unlock('PIN', '0000')
  expect([shows('The code is wrong.'), fact('PIN tries left')]).toEqual([true, '1'])

  await unlock('PIN', '0001')
  expect([within(screen.getByRole('dialog')).getByText(/may need its PUK/), calls('sendCode')]).toEqual([
    expect.anything(),
    1,
  ])
  await press('Unlock')
  await wait(500)
  expect([fact('PUK tries left'), changes()]).toEqual(['10', []])

  fill('New PIN', '０７０７')
  await unlock('PUK', '12345678')
  expect([modem.sims[0].pin, changes()]).toEqual(['0707', ['network.wwan.pincode=0707']])
  fireEvent.click(field('Turn PIN off'))
  fill('PIN', '0707')
  await press('Turn PIN off')
  await wait(500)
  expect([fact('PIN'), changes(), calls('sendCode')]).toEqual(['Off', ['-network.wwan.pincode'], 4])
})

test('forbidding roaming while roaming asks first, and is not undone', async () => {
  const { changes } = await open({ prepare: (modem) => modem.cells.splice(0, 3) })
  expect(fact('Roaming')).toBe('Yes')
  fireEvent.click(field('Allow roaming'))
  await press('Save')
  expect(screen.getByRole('dialog').textContent).toContain('ends its connection')
  await press('Save')
  await wait(16_000)
  expect([shows('Operation succeeded'), changes()]).toEqual([true, ['network.wwan.allow_roaming=0']])
})

test('a change of slot waits for the PIN of the new card, and without it returns to the old one', async () => {
  const { device, changes } = await open({
    page: <CellularModules variant="sims" />,
    prepare: ({ sims }) => Object.assign(sims[1], { asksForPin: true }),
  })
  async function takeSecond() {
    await press('Use SIM 2')
    await press('Use SIM 2')
    await wait(15_000)
    expect([fact('Slot'), shows(/is checking a change/), shows('Operation succeeded')]).toEqual(['2', true, false])
  }
  await takeSecond()
  await wait(135_000)
  expect([fact('Slot'), shows(/has undone it/), shows('Operation succeeded')]).toEqual(['1', true, false])

  await takeSecond()
  device.run(sendSimCode, { modem: 'wwan', action: 'unlock', code: '1234', triesLeft: 3 })
  await wait(6000)
  expect([fact('Slot'), shows(/checking|undone/), changes()]).toEqual(['2', false, ['network.wwan.pincode=1234']])
})

test('the second modem has its own page', async () => {
  const { simulator } = await open({ configuration: 'two-modems' })
  simulator.modems[1].sims = []
  await wait(5000)
  expect(shows('No SIM card was found.')).toBe(false)
  fireEvent.click(field('Module 2'))
  await wait()
  expect([shows('No SIM card was found.'), shows('Mobile network')]).toEqual([true, false])
})

test("the dialling tab edits either modem, with the first one's locked fields, and their order", async () => {
  const { changes } = await open({
    configuration: 'two-modems',
    page: <CellularModules variant="sims" />,
    host: { fields: { cellularConnection: { username: 'locked' } } },
  })
  fireEvent.click(screen.getByRole('radio', { name: 'Module 2' }))
  await wait(500)
  expect(field('Username').disabled).toBe(true)
  fill('APN', 'second')
  fireEvent.submit(field('APN').form)
  await wait(15_000)
  expect(changes()).toEqual(['network.wwan2.apn=second'])
  fill('Module priority', '2')
  await press('Save')
  await wait(15_000)
  expect(changes()).toEqual(['network.wwan.metric=20', 'network.wwan2.metric=10'])
})

test('uqmi gives the status, and nothing to change', async () => {
  await open({ configuration: 'modem-only', packages: [] })
  expect([row('RSRP'), fact('Network type'), fact('Roaming')]).toEqual(['RSRP-94 dBmFair-88 dBmGood', '5G NSA', 'No'])
  expect([shows(/only reports its modem/), document.querySelector('form')]).toEqual([true, null])
})
