import { slot } from '../../router'
import type { Machine } from '../machine'
import type { Args, UbusObject } from '../ubus-object'
import { formatUci, optionOf, parseUci, type Section } from '../uci-file'
import { locationReport, modemReport, scanReport, signalReport, simReport, stateOf } from './mmcli'
import { lockOf, SUPPORTED_BANDS, simOf, tryPin, tryPuk } from './modem'
import { canConnect, dial, isRoaming, type Managed, managedBy, resetModem, servingOf } from './modem-manager'

type Options = Section['options']

interface Trial {
  id: number
  endsAt: number
  outcome: 'kept' | 'undone'
  /** For a change of slot: the one before, and what has to work. The outcome is open while that is there. */
  slot?: { before: number; proof?: (managed: Managed, now: number) => unknown }
}

const NETWORK_FILE = '/etc/config/network'
const REDIAL_MS = 4000
const KEPT_AFTER_MS = 10_000
const UNDONE_AFTER_MS = 95_000
const CODE_WAIT_MS = 130_000
const SCAN_MS = 30_000

const jobs = slot('modemJobs', () => ({ trials: {} as Record<string, Trial>, scans: {} as Record<string, number> }))

const jobsOf = ({ router }: Machine) => router.volatile(jobs)

class Refusal extends Error {}

function refuse(cause: string): never {
  throw new Refusal(cause)
}

function argument(args: Args, name: string, pattern: string): string {
  const value = `${args[name] ?? ''}`
  return RegExp(`^(${pattern})$`).test(value) ? value : refuse('InvalidArgs')
}

function takeTurn(machine: Machine): void {
  for (const [name, { endsAt, slot }] of Object.entries(jobsOf(machine).trials)) {
    const managed = managedBy(machine, name)
    const awaitsCode = slot && managed && lockOf(managed.modem)
    if (machine.now < endsAt && !awaitsCode) refuse('Busy')
  }
}

/** An empty value removes its option. */
const withOptions = (section: Section, changes: Options): Section => ({
  ...section,
  options: Object.fromEntries(Object.entries({ ...section.options, ...changes }).filter(([, value]) => value)),
})

function keep({ files }: Machine, { section }: Managed, changes: Options): void {
  const edit = (other: Section) => (other.name === section.name ? withOptions(other, changes) : other)
  files[NETWORK_FILE] = formatUci(parseUci(`${files[NETWORK_FILE]}`).map(edit))
}

function stagedBy(args: Args): Options {
  const type = argument(args, 'type', '|auto|[345]g')
  const iptype = argument(args, 'iptype', '|auto|ipv4|ipv6|ipv4v6')
  const plmn = argument(args, 'operator', '|auto|\\d{5,6}')
  const bands = argument(args, 'bands', '[a-z\\d|-]*')
  const [allowedmode, preferredmode] = type === '5g' ? ['4g|5g', '5g'] : [type.replace('auto', ''), '']
  return {
    ...(type && { allowedmode, preferredmode }),
    ...(iptype && { iptype: iptype.replace('auto', '') }),
    ...(plmn && { plmn: plmn.replace('auto', '') }),
    ...(bands && { console_bands: bands.replace('any', '') }),
  }
}

/** Nothing here runs on a timer, so the outcome is settled at once, and told when the script would know it. */
function setNetwork(machine: Machine, managed: Managed, args: Args): void {
  const { now } = machine
  const { modem, section } = managed
  const staged = stagedBy(args)
  const roaming = argument(args, 'roaming', '[01]?')
  takeTurn(machine)
  if (/failed|locked/.test(stateOf(machine, managed))) refuse('WrongState')
  if (roaming) keep(machine, managed, { allow_roaming: roaming })

  const lock = staged.console_bands
  const askedBands = lock ? `${lock}`.split('|') : [...SUPPORTED_BANDS]
  const bands = lock === undefined ? modem.bands : askedBands
  const tried = { modem: { ...modem, bands }, section: withOptions(section, staged) }
  if (roaming) tried.section.options.allow_roaming = roaming
  const cell = Object.keys(staged).length ? servingOf(managed, now).lte : undefined
  const needsConnection = cell && canConnect(managed, now) && !(roaming === '0' && isRoaming(modem, cell))
  const works = needsConnection ? canConnect(tried, now) : !cell || !!servingOf(tried, now).lte
  const isKept = works && bands.every((band) => SUPPORTED_BANDS.includes(band))
  if (isKept) {
    keep(machine, managed, staged)
    modem.bands = bands
  }
  modem.searchingUntil = now + (isKept ? REDIAL_MS : UNDONE_AFTER_MS)
  const { trials } = jobsOf(machine)
  trials[section.name] = {
    id: (trials[section.name]?.id ?? 0) + 1,
    endsAt: now + (isKept ? KEPT_AFTER_MS : UNDONE_AFTER_MS),
    outcome: isKept ? 'kept' : 'undone',
  }
}

function sendCode(machine: Machine, managed: Managed, args: Args): void {
  const { modem } = managed
  const action = argument(args, 'action', 'unlock|unblock|enable|disable|change')
  const code = argument(args, 'code', '\\d{4,8}')
  const pin = /unblock|change/.test(action) ? argument(args, 'newPin', '\\d{4,8}') : code
  takeTurn(machine)
  const sim = simOf(modem) ?? refuse('Failed')
  const isPuk = action === 'unblock'
  if (args.tries !== `${isPuk ? sim.pukTries : sim.pinTries}`) refuse('TriesChanged')
  if (lockOf(modem) !== { unlock: 'sim-pin', unblock: 'sim-puk' }[action]) refuse('WrongState')
  if (!(isPuk ? tryPuk(modem, code, pin) : tryPin(modem, code)))
    refuse(isPuk || sim.pinTries ? 'IncorrectPassword' : 'SimPuk')
  Object.assign(sim, { pin, asksForPin: action !== 'disable' })
  keep(machine, managed, { pincode: sim.asksForPin ? pin : '' })
}

function moveTo(machine: Machine, managed: Managed, wanted: number): void {
  const { modem, section } = managed
  const pins = {
    [`console_pin${modem.slot}`]: optionOf(section, 'pincode'),
    [`console_pin${wanted}`]: '',
    pincode: optionOf(section, `console_pin${wanted}`),
  }
  keep(machine, managed, pins)
  modem.slot = wanted
  resetModem(machine, modem)
  dial({ modem, section: withOptions(section, pins) })
}

const hasNetwork = (managed: Managed, now: number) => servingOf(managed, now).lte

function setSlot(machine: Machine, managed: Managed, args: Args): void {
  const { now } = machine
  const { modem, section } = managed
  const wanted = Number(argument(args, 'slot', '[1-9]'))
  takeTurn(machine)
  if (wanted === modem.slot) return
  if (!modem.sims[wanted - 1]) refuse('SimNotInserted')
  const proof = [canConnect, hasNetwork].find((holds) => holds(managed, now)) ?? (() => true)
  const slot = { before: modem.slot, proof }
  moveTo(machine, managed, wanted)
  const { trials } = jobsOf(machine)
  const endsAt = now + (lockOf(modem) ? CODE_WAIT_MS : UNDONE_AFTER_MS)
  trials[section.name] = { id: (trials[section.name]?.id ?? 0) + 1, endsAt, outcome: 'undone', slot }
}

/** The owner may unlock the new card meanwhile, so a change of slot is judged whenever the script is called. */
function judgeSlot(machine: Machine, name: unknown): void {
  const { now } = machine
  const managed = managedBy(machine, name)
  const trial = jobsOf(machine).trials[`${name}`]
  if (!managed || !trial?.slot?.proof) return
  const { before, proof } = trial.slot
  if (proof(managed, now)) Object.assign(trial, { outcome: 'kept', endsAt: now })
  else if (now >= trial.endsAt) moveTo(machine, managed, before)
  else return
  trial.slot = { before }
}

function trialReport(machine: Machine, name: unknown): object {
  const trial = jobsOf(machine).trials[`${name}`]
  return {
    trial: trial && machine.now < trial.endsAt ? 'testing' : (trial?.outcome ?? ''),
    trialId: `${trial?.id ?? ''}`,
    trialOf: trial?.slot ? 'slot' : '',
  }
}

function status(machine: Machine, managed: Managed): object {
  const scanEndsAt = jobsOf(machine).scans[managed.section.name]
  const scan = machine.now < Number(scanEndsAt) ? 'running' : scanReport(managed)
  return {
    modem: modemReport(machine, managed),
    sim: simReport(machine, managed) ?? null,
    location: locationReport(machine, managed),
    scan: scanEndsAt ? scan : null,
  }
}

/** `whenAbsent` is the reply for a modem that is not listed. */
const method =
  (
    run: (machine: Machine, managed: Managed, args: Args) => unknown,
    whenAbsent: object = { error: 'NotFound' },
  ): NonNullable<UbusObject[string]> =>
  (args, { machine }) => {
    judgeSlot(machine, args.modem)
    const managed = managedBy(machine, args.modem)
    try {
      return managed ? (run(machine, managed, args) ?? {}) : whenAbsent
    } catch (thrown) {
      if (thrown instanceof Refusal) return { error: thrown.message }
      throw thrown
    }
  }

/** The console's own script on the router. */
export const consoleModem: UbusObject = {
  status: (args, caller) => ({
    ...(method(status, {})(args, caller) as object),
    ...trialReport(caller.machine, args.modem),
  }),
  signal: method((machine, managed) => ({ signal: signalReport(machine, managed) }), { signal: null }),
  watch: method((_, { modem }) => {
    modem.signalRateSeconds = 1
  }),
  scan: method((machine, { section }) => {
    jobsOf(machine).scans[section.name] = machine.now + SCAN_MS
  }),
  setNetwork: method(setNetwork),
  sendCode: method(sendCode),
  setSlot: method(setSlot),
}
