import { expect, type TestContext } from 'vitest'
import {
  modemDetails,
  modemFeature,
  modemReception,
  scanOperators,
  sendSimCode,
  setModemNetwork,
  watchReception,
} from '../src/features/modem/device'
import manifest from '../src/features/modem/feature'
import { until } from './harness/process'
import { type NewHost, test } from './harness/test'
import { type AtModem, startAtModem } from './programs/at-modem'
import { startModemManager } from './programs/modem-manager'
import { addBands } from './stand-ins/modem-bands'
import { openModemConsole, runScript, TOOLS } from './stand-ins/modem-router'

const SCRIPT = '/usr/libexec/rpcd/console-modem'
const modem = 'wwan'

async function openRouter(
  newHost: NewHost,
  whenFinished: TestContext['onTestFinished'],
  state?: Partial<AtModem['state']>,
) {
  const [host, at] = await Promise.all([newHost(), startAtModem(state)])
  whenFinished(at.stop)
  await startModemManager(host, at)
  const device = await openModemConsole(host, manifest, modemFeature)
  // The script's pause between two looks.
  await host.write(`${TOOLS}/sleep`, '#!/bin/sh\n[ "$1" = 2 ] || exec /bin/sleep "$1"\n', '755')
  const details = async () => (await device.read(modemDetails))[0]
  const stored = async (option: string) => (await host.run('cat', `/etc/uci/network.wwan.${option}`)).stdout.trim()
  const jobsEnded = () => host.sh('flock /run/console-modem/turn true')
  return { host, at, device, details, stored, jobsEnded }
}

test('a SIM is unlocked, and the modem then tells its status and signal', async ({ newHost, onTestFinished }) => {
  const { at, device, details, stored, jobsEnded } = await openRouter(newHost, onTestFinished, { asksForPin: true })
  const send = (action: 'unlock' | 'change' | 'disable', code: string, triesLeft: number, newPin = '') =>
    device.run(sendSimCode, { modem, action, code, triesLeft, newPin })
  expect(await details()).toMatchObject({ state: 'locked', simLock: 'pin', triesLeft: 3 })
  await expect(send('unlock', '0000', 3)).rejects.toMatchObject({ code: 'IncorrectPassword' })
  await expect(send('unlock', '0000', 3)).rejects.toMatchObject({ code: 'TriesChanged' })
  expect([await details(), await stored('pincode')]).toMatchObject([{ simLock: 'pin', triesLeft: 2 }, ''])

  await send('unlock', '1234', 2)
  await jobsEnded()
  expect(at.heard.filter((command) => command.startsWith('+CPIN='))).toEqual(['+CPIN="0000"', '+CPIN="1234"'])
  await until('the operator', async () => (await details())?.operator === 'Test Net')
  expect(await details()).toMatchObject({
    state: 'registered',
    technology: 'LTE',
    isRoaming: false,
    cellId: 0x1b2c3,
    areaCode: 0xa1,
    imei: '001010000000008',
    simNumber: '89000100000000000019',
    phoneNumber: '+15555550100',
    simLock: 'on',
    triesLeft: 3,
  })

  const reception = async () => (await device.read(modemReception))[0]
  expect(await reception()).toEqual({ lte: {}, nr: {} })
  await device.run(watchReception, { modem })
  at.state.rsrp = -77
  await until('the new power', async () => (await reception())?.lte?.rsrp === -77)
  expect(await reception()).toEqual({ lte: { rsrp: -77, rsrq: -10 }, nr: {} })

  await send('change', '1234', 3, '0042')
  expect([at.state.pin, await stored('pincode')]).toEqual(['0042', '0042'])
  await send('disable', '0042', 3)
  expect([(await details())?.simLock, await stored('pincode')]).toEqual(['off', ''])
})

test('the PUK sets a new PIN, and the script refuses what is no code', async ({ newHost, onTestFinished }) => {
  const { host, at, device, details } = await openRouter(newHost, onTestFinished, { asksForPin: true, pinTries: 0 })
  expect(await details()).toMatchObject({ simLock: 'puk', triesLeft: 10 })
  const unblock = { modem, action: 'unblock', code: '12345678', newPin: '4321' } as const
  for (const bad of [{ code: '1234 --reset' }, { newPin: '4321\n1' }, { modem: 'lan' }]) {
    const { stdout } = await runScript(
      host,
      `${SCRIPT} call sendCode`,
      JSON.stringify({ ...unblock, tries: '10', ...bad }),
    )
    expect(JSON.parse(stdout)).toEqual({ error: 'InvalidArgs' })
  }
  await device.run(sendSimCode, { ...unblock, triesLeft: 10 })
  expect(at.heard.filter((command) => command.startsWith('+CPIN='))).toEqual(['+CPIN="12345678","4321"'])
})

test('the router keeps a lock that works, and undoes one that does not', async ({ newHost, onTestFinished }) => {
  const { host, at, device, details, stored, jobsEnded } = await openRouter(newHost, onTestFinished)
  const bands = await addBands(host)
  // Between the start and the end of a trial, the console sends nothing.
  async function outcomeOf(changes: object) {
    await device.run(setModemNetwork, { modem, ...changes })
    await jobsEnded()
    return (await details())?.trial
  }
  await runScript(host, 'ifup wwan')
  await device.run(scanOperators, { modem })
  await until('the search', async () => (await details())?.operators?.some(([, name]) => name === 'Other'))

  expect(await outcomeOf({ operatorCode: '00102', bands: ['eutran-3'] })).toBe('kept')
  expect([at.state.operator, await stored('plmn'), await stored('console_bands')]).toEqual([
    '00102',
    '00102',
    'eutran-3',
  ])
  expect(await outcomeOf({ operatorCode: '99999', allowRoaming: true })).toBe('undone')
  expect([at.state.operator, await stored('plmn'), await stored('allow_roaming')]).toEqual(['00102', '00102', '1'])
  expect(await outcomeOf({ bands: ['eutran-20'] })).toBe('undone')
  expect([await bands.current(), await stored('console_bands')]).toEqual([['eutran-3'], 'eutran-3'])
  expect((await runScript(host, 'ifstatus wwan')).stdout).toContain('true')

  // A modem that has forgotten its bands gets them when the router starts.
  await bands.set('eutran-3', 'eutran-20')
  await runScript(host, `${SCRIPT} enable`)
  await until('the kept lock', async () => `${await bands.current()}` === 'eutran-3')
})
