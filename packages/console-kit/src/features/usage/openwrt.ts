import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, text, whole, writeFields } from '../../backends/openwrt/fields'
import { type Roles, readRoles } from '../../backends/openwrt/roles'
import { execCall, type ProgramResult } from '../../backends/openwrt/rpc'
import { type Router, reading, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { enforcedBy } from '../../backends/openwrt/subjects/nftables'
import { uplinkKind, uplinkSections } from '../../backends/openwrt/subjects/uplink-sections'
import {
  type Configs,
  ensureSection,
  NO_SECTION,
  named,
  OWN_PREFIX,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import { DeviceError } from '../../device/device-error'
import type { FlowVolume } from '../flow/model'
import { GIGABYTE, type UsageCounts, type UsagePeriod, type UsagePlan } from './model'

// fw4 passes over a section of this type. `router/console-usage.sh` reads it.
const PLAN = `${OWN_PREFIX}usage`
const SCRIPT = '/usr/libexec/console-usage'
const FIND_VNSTAT = ['file', 'stat', { path: '/usr/sbin/vnstatd' }] as const

type UsageReport = UsageCounts & { period: UsagePeriod; uplinkKinds: Record<string, string> }

interface Volume {
  name: string
  rx: number
  tx: number
}

/** What the script prints. */
interface Printed extends Record<'hours' | 'days' | 'periods', Volume[]> {
  period: Omit<UsagePeriod, 'usedBytes'> & { correctedBytes: number }
}

const volumeOf = ({ name, rx, tx }: Volume): FlowVolume => ({ name, downstreamBytes: rx, upstreamBytes: tx })

const fields: Fields<UsagePlan> = {
  uplink: text('uplink'),
  startDay: whole('start_day', 1),
  allowanceGigabytes: text('allowance'),
  cutOff: flag('cut_off'),
}

async function readReport(router: Router): Promise<UsageReport> {
  const [{ stdout }, configs, roles] = await Promise.all([
    router.read<ProgramResult>(...execCall(SCRIPT, ['report'])),
    router.configs('network'),
    readRoles(router),
    // Without vnstat, the script would report a router that uses nothing.
    router.read(...FIND_VNSTAT),
  ])
  if (roles.isAccessPoint) unsupported(SCRIPT)
  const uplinkKinds = Object.fromEntries(uplinkSections(configs, roles).map((each) => [each.name, uplinkKind(each)]))
  try {
    const { hours, days, periods, period }: Printed = JSON.parse(`${stdout}`)
    const { correctedBytes, ...rest } = period
    return {
      hours: hours.map(volumeOf),
      days: days.map(volumeOf),
      periods: periods.map(volumeOf),
      period: { ...rest, usedBytes: correctedBytes },
      uplinkKinds,
    }
  } catch {
    throw new DeviceError('malformed', { operation: SCRIPT })
  }
}

const planIn = ({ firewall }: Configs) => ensureSection(firewall, PLAN, PLAN)

const inFirewall = {
  configs: ['firewall'],
  find: ({ firewall }: Configs, { isAccessPoint }: Roles) => !isAccessPoint && firewall.length > 0,
  load: readReport,
}

/** A correction holds for one uplink and one period. */
const keyOf = ({ uplink, start }: UsagePeriod) => `${uplink} ${start}`

export const bindings: Subjects = {
  usageCounts: reading(
    readReport,
    async (router) => !(await readRoles(router)).isAccessPoint && router.readIfThere(...FIND_VNSTAT),
  ),

  usagePlan: enforcedBy(
    'usage',
    settings<UsagePlan, true, UsageReport>({
      ...inFirewall,
      read(_, { firewall }, { period }) {
        const plan = readFields(fields, named(firewall, PLAN) ?? NO_SECTION)
        return { ...plan, uplink: plan.uplink || period.uplink }
      },
      choices: ({ uplinkKinds }) => ({ uplink: Object.keys(uplinkKinds) }),
      // Naming the uplink keeps the plan with it when a modem is added.
      write: (_, changes, configs, { period }) =>
        writeFields(fields, planIn(configs), { uplink: period.uplink, ...changes }),
    }),
  ),

  usageCorrection: enforcedBy(
    'usage',
    settings<{ usedGigabytes: string }, true, UsageReport>({
      ...inFirewall,
      read(_, { firewall }, { period }) {
        const plan = named(firewall, PLAN)
        return { usedGigabytes: textOf(plan, 'corrected') === keyOf(period) ? textOf(plan, 'corrected_to') : '' }
      },
      write(_, { usedGigabytes: used }, configs, { period }) {
        if (used === undefined) return
        setOptions(planIn(configs), {
          corrected: used && keyOf(period),
          corrected_to: used,
          correction: used && `${Math.round(Number(used) * GIGABYTE) - period.countedBytes}`,
        })
      },
    }),
  ),
}
