import { expect, type TestContext } from 'vitest'
import {
  modemDetails,
  modemFeature,
  modemReception,
  scanOperators,
  sendSimCode,
  setModemNetwork,
  switchSim,
  watchReception,
} from '../src/features/modem/device'
import manifest from '../src/features/modem/feature'
import { modemSignals } from '../src/model/interfaces'
import { until } from './harness/process'
import { type NewHost, test } from './harness/test'
import { type AtModem, startAtModem } from './programs/at-modem'
import { addModem, startModemManager } from './programs/modem-manager'
import { addExtras, SECOND_CARD } from './stand-ins/modem-extras'
import { openModemConsole, runScript, TOOLS } from './stand-ins/modem-router'

const SCRIPT = '/usr/libexec/rpcd/console-modem'
const modem = 'wwan'
// Two looks find a modem away after a change of slot, and three must succeed in a row.
const FEW = 6
// Several trials in a row, while the other files share the processor.
const LONG = { timeout: 150_000 }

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
  /** How often the script looks before it gives up: few where that is expected, and many where it is not. */
  const setLooks = (looks: number) =>
    host.sh(`sed -Ei 's/^(TRIAL|CODE)_LOOKS=.*/\\1_LOOKS=${looks}/' ${SCRIPT} /usr/libexec/console/modem-slots.sh`)
  const details = async () => (await device.read(modemDetails))[0]
  const stored = async (option: string) => (await host.run('cat', `/etc/uci/network.wwan.${option}`)).stdout.trim()
  const jobsEnded = () => host.sh('flock /run/console-modem/turn true')
  return { host, at, device, details, stored, jobsEnded, setLooks }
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
  expect(await device.read(modemSignals)).toMatchObject([
    { operator: 'Test Net', technology: 'LTE', simNumber: '89000100000000000019' },
  ])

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

test('the router keeps a lock that works, and undoes one that does not', LONG, async ({ newHost, onTestFinished }) => {
  const { host, at, device, details, stored, jobsEnded, setLooks } = await openRouter(newHost, onTestFinished)
  await setLooks(FEW)
  const extras = await addExtras(host)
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
  expect([await extras.get('bands'), await stored('console_bands')]).toEqual(['eutran-3', 'eutran-3'])
  expect((await runScript(host, 'ifstatus wwan')).stdout).toContain('true')

  const typeAfter = async (networkType: string) => [await outcomeOf({ networkType }), await extras.get('mode')]
  expect(await typeAfter('5g')).toEqual(['kept', 'allowed: 4g, 5g; preferred: 5g'])
  expect(await typeAfter('3g')).toEqual(['undone', 'allowed: 4g, 5g; preferred: 5g'])
  // A modem that is only registered stays so when it refuses the modes.
  await host.sh("rm /run/up.wwan; sed -i '/: 4g;/d' /etc/modem/modes")
  expect([await typeAfter('4g'), await stored('allowedmode')]).toEqual([
    ['undone', 'allowed: 4g, 5g; preferred: 5g'],
    '4g|5g',
  ])
  expect([await outcomeOf({ networkType: 'auto' }), await stored('preferredmode')]).toEqual(['kept', ''])

  // A modem that has forgotten its bands gets them when the router starts.
  await extras.set('bands', 'eutran-3', 'eutran-20')
  await runScript(host, `${SCRIPT} enable`)
  await until('the kept lock', async () => (await extras.get('bands')) === 'eutran-3')
})

test(
  'a change of slot is kept if the new card connects, and else undone',
  LONG,
  async ({ newHost, onTestFinished }) => {
    const [{ host, at, device, details, stored, jobsEnded, setLooks }, second] = await Promise.all([
      openRouter(newHost, onTestFinished, { asksForPin: true }),
      startAtModem({ asksForPin: true, pin: '2222' }),
    ])
    onTestFinished(second.stop)
    const [extras] = await Promise.all([addExtras(host), addModem(host, second, SECOND_CARD)])
    const call = async (slot: string) =>
      JSON.parse((await runScript(host, `${SCRIPT} call setSlot`, JSON.stringify({ modem, slot }))).stdout)
    async function outcome() {
      await until(
        'the trial to end',
        async () => !(await host.sh('cat /run/console-modem/wwan.trial')).includes('testing'),
      )
      await jobsEnded()
      const { trial, slot, isSlotTrial } = (await details()) ?? {}
      const isUp = (await runScript(host, 'ifstatus wwan')).stdout.includes('true')
      expect([isSlotTrial, isUp, await stored('console_slot')]).toEqual([true, true, ''])
      return [trial, slot, await stored('pincode')]
    }
    await host.write('/etc/uci/network.wwan.pincode', '1234\n')
    await runScript(host, 'ifup wwan')
    expect(await call('3')).toEqual({ error: 'SimNotInserted' })

    // Nobody enters the new card's PIN.
    await setLooks(FEW)
    await call('2')
    expect(await outcome()).toEqual(['undone', 1, '1234'])

    await setLooks(10_000)
    await device.run(switchSim, { modem, slot: 2 })
    await jobsEnded()
    expect([await details(), await stored('console_slot')]).toMatchObject([{ trial: 'testing', simLock: 'pin' }, '1'])
    await device.run(sendSimCode, { modem, action: 'unlock', code: '2222', triesLeft: 3 })
    expect([await outcome(), await stored('console_pin1')]).toEqual([['kept', 2, '2222'], '1234'])

    // The first card's network now refuses it.
    await setLooks(FEW)
    at.commands.unshift([/^\+COPS=0$/, () => ({ error: '+CME ERROR: 30' })])
    at.state.operator = ''
    await call('1')
    expect(await outcome()).toEqual(['undone', 2, '2222'])

    // As after a power cut in that trial.
    await extras.set('slot', '1')
    await runScript(
      host,
      'cd /etc/uci; mv network.wwan.pincode network.wwan.console_pin2; echo 2 >network.wwan.console_slot',
    )
    await runScript(host, `${SCRIPT} enable`)
    await until('the noted slot', async () => !(await stored('console_slot')))
    expect([await extras.get('slot'), await stored('pincode')]).toEqual(['2', '2222'])

    await jobsEnded()
    await extras.set('stuck')
    await until('the turn', async () => !(await call('1')).error)
    expect(await outcome()).toEqual(['undone', 2, '2222'])
    const codesOf = ({ heard }: AtModem) => heard.filter((command) => command.startsWith('+CPIN='))
    expect([codesOf(at), codesOf(second)]).toEqual([['+CPIN="1234"'], ['+CPIN="2222"']])
  },
)
