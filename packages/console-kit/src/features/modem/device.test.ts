import { createSimulator } from '@router/simulator'
import { expect, test } from 'vitest'
import { advance, fakeClock, settle } from '../../../test/connect'
import { connectOpenwrt, ROOT } from '../../../test/openwrt'
import { createDevice, modemSignals, reboot } from '../../device'
import { rpcdAclWith } from '../../openwrt'
import { webapi } from '../../webapi'
import {
  gradeOf,
  modemDetails,
  modemFeature,
  modemReception,
  scanOperators,
  secondCellularConnection,
  sendSimCode,
  setModemNetwork,
  switchSim,
  watchReception,
} from './device'

async function connect() {
  const router = await connectOpenwrt({
    features: [modemFeature],
    packages: ['modemmanager'],
    configuration: '5g-home',
  })
  const run = (command, input = {}) => settle(router.device.run(command, { modem: 'wwan', ...input }))
  const details = async () => (await settle(router.device.read(modemDetails)))[0]
  return { ...router, run, details, modem: router.simulator.modems[0] }
}

test.each([
  ['rsrp', [-101, -100, -90.1, -90, -81, -80]],
  ['rsrq', [-21, -20, -16, -15, -11, -10]],
  ['sinr', [0, 0.1, 12.9, 13, 20, 20.1]],
])('%s is graded at its bounds', (measure, values) =>
  expect(values.map((value) => gradeOf(measure, value))).toEqual([0, 1, 1, 2, 2, 3]),
)

test('the read side has only the two methods that change nothing, and no side runs mmcli', () => {
  const acl = rpcdAclWith([modemFeature])
  expect(acl.read.ubus['console-modem']).toEqual(['signal', 'status'])
  expect(JSON.stringify(acl)).not.toContain('mmcli')
})

test('Home has its facts without the package modemmanager-rpcd, and says 5G while that rides on the 4G cell', async () => {
  const { device, modem, operations } = await connect()
  const facts = async () => (await settle(device.read(modemSignals)))[0]
  expect(await facts()).toEqual({
    model: 'VM-520',
    imei: modem.imei,
    simNumber: modem.sims[0].iccid,
    operator: 'Test Network',
    technology: '5G NSA',
    signal: 64,
  })
  modem.cells = modem.cells.filter(({ band }) => band.startsWith('eutran'))
  expect((await facts()).technology).toBe('LTE')
  expect(operations()).not.toContain('modemmanager.info')
})

test.each([
  [{ sim: false }, { state: 'no-sim', simNumber: undefined }, undefined],
  [{ signal: false }, { state: 'searching', operator: undefined }, undefined],
  [{ signal: 'weak' }, { state: 'registered', technology: 'LTE' }, 0],
])('the page sees the fault %o of the line', async (fault, seen, grade) => {
  const { device, details, run, simulator } = await connect()
  await run(watchReception)
  simulator.setUplink(fault)
  expect(await details()).toMatchObject(seen)
  const [{ lte }] = await settle(device.read(modemReception))
  expect(lte.rsrp && gradeOf('rsrp', lte.rsrp)).toBe(grade)
})

test('a code whose reply is lost is not sent again, not even by a repeated call', async () => {
  const { simulator, modem, run } = await connect()
  const wrong = { action: 'enable', code: '0000', triesLeft: 3 }
  Object.assign(simulator.faults, { drop: 'after', only: ['console-modem.sendCode'] })
  await expect(run(sendSimCode, wrong)).rejects.toMatchObject({ kind: 'interrupted' })
  simulator.faults.drop = undefined
  await expect(run(sendSimCode, wrong)).rejects.toMatchObject({ code: 'TriesChanged' })
  expect(modem.sims[0].pinTries).toBe(2)
})

test("after a change of slot the modem is found under its new number, and no card gets the other's PIN", async () => {
  const { modem, run, details, changes } = await connect()
  await run(sendSimCode, { action: 'enable', code: '1234', triesLeft: 3 })
  Object.assign(modem.sims[1], { asksForPin: true, pin: '9999' })
  await run(switchSim, { slot: 2 })
  expect([modem.index, await details()]).toMatchObject([1, { slot: 2, simLock: 'pin', triesLeft: 3 }])
  await run(switchSim, { slot: 1 })
  expect(await details()).toMatchObject({ slot: 1, state: 'registered', simLock: 'on' })
  expect(changes()).toEqual(['network.wwan.pincode=1234'])
})

test('a slow modem is waited for, a search lists operators, and a lock to one outlasts a restart', async () => {
  const { simulator, device, run, details, changes } = await connect()
  Object.assign(simulator.faults, { slowMs: 20_000, only: ['console-modem.scan'] })
  await run(scanOperators)
  expect((await details()).scan).toBe('running')
  await advance(30_000)
  expect(Object.fromEntries((await details()).operators)).toEqual({ '00101': 'Test Network', '00102': 'Other Network' })

  await expect(run(setModemNetwork, { operatorCode: '1,apn=x' })).rejects.toMatchObject({ kind: 'invalid' })
  await run(setModemNetwork, { operatorCode: '00102', networkType: '5g', ipType: 'ipv4v6' })
  await expect(run(setModemNetwork, { bands: [] })).rejects.toMatchObject({ code: 'Busy' })
  expect(changes().sort()).toEqual(
    ['allowedmode=4g|5g', 'iptype=ipv4v6', 'plmn=00102', 'preferredmode=5g'].map((line) => `network.wwan.${line}`),
  )
  await settle(device.run(reboot, undefined))
  await advance(40_000)
  await settle(device.signIn(ROOT))
  expect(await details()).toMatchObject({ isRoaming: true, network: { operatorCode: '00102', networkType: '5g' } })
})

test('webapi gives what get_module_signal knows, and asks for the second module by its section', async () => {
  fakeClock()
  const simulator = createSimulator()
  const device = createDevice({
    backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch, features: [modemFeature] }),
  })
  await device.signIn({ username: 'admin', password: 'admin' })
  expect(await settle(device.read(modemDetails))).toMatchObject([{ operator: 'Example Mobile', slot: 1 }])
  expect(await settle(device.read(modemReception))).toEqual([{ signal: expect.closeTo(-72, -1) }])
  await expect(settle(device.run(setModemNetwork, { modem: '1', bands: [] }))).rejects.toMatchObject({
    kind: 'unsupported',
  })
  // This router has one module.
  await expect(settle(device.read(secondCellularConnection))).rejects.toMatchObject({ kind: 'rejected' })
  expect(simulator.requests.at(-1)).toMatchObject({ operation: 'get_4g', query: { module_section: '4gwan1' } })
})
