import type { Device } from '../../../device/device'
import type { DeviceError } from '../../../device/device-error'
import type { Reading, Row } from '../../../model/resource'
import { type SystemInfo, systemInfo } from '../../../model/system'
import { zoneOffsetSeconds } from '../../../model/time-zone'
import type { AclRule } from '../../acl/model'
import type { DomainFilter } from '../../domain-filter/model'
import type { MacBlacklist } from '../../mac-blacklist/model'
import type { ParentalRule } from '../../parental/model'
import type { QosRule } from '../../qos/model'
import { type CheckStep, type Fault, judge, orUnknown, type StepId } from './findings'

/** Reads by id, so that an image without the feature gets none of it. */
export const readById = <Value>(device: Device, id: string): Promise<Value> =>
  device.read<Reading<Value>>({ kind: 'reading', id }) as Promise<Value>

/** The enabled rules of a list. A router that has no switch for the list always applies it. */
async function rulesInForce<Rule>(device: Device, subject: string): Promise<Row<Rule>[]> {
  const rules = await readById<Row<Rule & { enabled: boolean }>[]>(device, `${subject}Rules`)
  const { enabled } = await readById<{ enabled?: boolean }>(device, `${subject}Switch`).catch((error: DeviceError) =>
    error.kind === 'unsupported' ? { enabled: true } : Promise.reject(error),
  )
  return rules.filter((rule) => enabled && rule.enabled !== false)
}

/** The MACs that parental rules keep offline at this moment, by the router's clock. */
function offlineNow(rules: Row<ParentalRule>[], info: SystemInfo = {}): string[] | undefined {
  const { clockEpochSeconds = Date.now() / 1000, timeZone = '' } = info
  const offset = zoneOffsetSeconds(timeZone, clockEpochSeconds)
  if (rules.length && offset === undefined) return undefined
  const now = new Date((clockEpochSeconds + (offset ?? 0)) * 1000)
  const time = now.toJSON()?.slice(11, 16)
  const day = now.getUTCDay()
  const macs = rules.flatMap(({ mac = '', startTime = '', endTime = '', weekdays = [] }) => {
    const hasBegun = weekdays.includes(day) && time >= startTime
    const isSinceYesterday = weekdays.includes((day + 6) % 7) && time < endTime
    return (startTime < endTime ? hasBegun && time < endTime : hasBegun || isSinceYesterday) ? mac : []
  })
  // A rule that was made elsewhere has conditions that are not known here.
  return !macs.length && rules.some(({ readOnly }) => readOnly) ? undefined : macs
}

const holdingBack = (id: StepId, terminals: string[] | undefined, fault: Fault, route: string): CheckStep => ({
  ...judge(id, terminals && !terminals.length, fault, route),
  ...(terminals?.length && { terminals: [...new Set(terminals)] }),
})

function aclStep(rules?: Row<AclRule>[]): CheckStep {
  const outward = rules
    ?.filter(({ direction, readOnly }) => direction === 'forward' && !readOnly)
    .sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0))
  const refusing = outward?.filter(({ action }) => action !== 'accept')
  const isCatchAll = (rule: Row<AclRule>) =>
    rule.protocol !== 'udp' && !(rule.sourceAddress || rule.sourcePort || rule.targetAddress || rule.targetPort)
  // An accepting rule before it makes an exception.
  const blocksAll = refusing?.some((rule, index) => rule === outward?.[index] && isCatchAll(rule))
  return judge('acl', refusing && !refusing.length, blocksAll ? 'all-blocked' : 'restricted', '/advanced/acl')
}

/** The owner's own limits and rules. */
export async function ruleSteps(device: Device): Promise<CheckStep[]> {
  const [limits, blacklist, parental, acl, filter, info] = await Promise.all([
    orUnknown(rulesInForce<QosRule>(device, 'qos')),
    orUnknown(readById<Partial<MacBlacklist>>(device, 'macBlacklist')),
    orUnknown(rulesInForce<ParentalRule>(device, 'parental')),
    orUnknown(rulesInForce<AclRule>(device, 'acl')),
    orUnknown(readById<Partial<DomainFilter>>(device, 'domainFilter')),
    orUnknown(device.read(systemInfo)),
  ])
  const limited = limits?.map(({ target = '' }) => target)
  return [
    holdingBack('limits', limited, 'limited', '/network/qos'),
    holdingBack('blacklist', blacklist?.macs, 'blocked', '/advanced/black_list'),
    holdingBack('parental', parental && offlineNow(parental, info), 'blocked', '/advanced/parent'),
    aclStep(acl),
    judge('filter', filter && !(filter.enabled && filter.domains?.length), 'restricted', '/advanced/url_filter'),
  ]
}
