import type { Device } from '../../../device/device'
import type { DeviceError } from '../../../device/device-error'
import { hasResource, hasTab } from '../../../host/image-contents'
import type { Reading, Row } from '../../../model/resource'
import { type SystemInfo, systemInfo } from '../../../model/system'
import { zoneOffsetSeconds } from '../../../model/time-zone'
import type { AclRule } from '../../acl/model'
import type { DomainFilter } from '../../domain-filter/model'
import type { MacBlacklist } from '../../mac-blacklist/model'
import type { ParentalRule } from '../../parental/model'
import { secondsLeftOf } from '../../parental/period'
import type { QosRule } from '../../qos/model'
import { type CheckStep, type Fault, judge, orUnknown, type StepId } from './findings'

/** Where a rule is lifted in an image without the rule's own tab. */
const DEVICES_ROUTE = '/network/devices'

/** Reads by id, so that an image without the feature gets none of it. */
const readById = <Value>(device: Device, id: string): Promise<Value> =>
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
  const macs = rules.flatMap((rule) =>
    secondsLeftOf(rule, clockEpochSeconds + (offset ?? 0)) > 0 ? `${rule.mac}` : [],
  )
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

const filterStep = (filter?: Partial<DomainFilter>): CheckStep =>
  judge('filter', filter && !(filter.enabled && filter.domains?.length), 'restricted', '/advanced/url_filter')

/** The owner's own limits and rules. */
export async function ruleSteps(device: Device): Promise<CheckStep[]> {
  const [limits, blacklist, parental, acl, filter, info] = await Promise.all([
    orUnknown(rulesInForce<QosRule>(device, 'qos')),
    orUnknown(readById<Partial<MacBlacklist>>(device, 'macBlacklist')),
    orUnknown(rulesInForce<ParentalRule>(device, 'parental')),
    hasResource('aclRules') ? orUnknown(rulesInForce<AclRule>(device, 'acl')) : undefined,
    hasResource('domainFilter') ? orUnknown(readById<Partial<DomainFilter>>(device, 'domainFilter')) : undefined,
    orUnknown(device.read(systemInfo)),
  ])
  const limited = limits?.map(({ target = '' }) => target)
  return [
    holdingBack('limits', limited, 'limited', hasTab('/network/qos') ? '/network/qos' : DEVICES_ROUTE),
    holdingBack(
      'blacklist',
      blacklist?.macs,
      'blocked',
      hasTab('/advanced/black_list') ? '/advanced/black_list' : DEVICES_ROUTE,
    ),
    holdingBack(
      'parental',
      parental && offlineNow(parental, info),
      'blocked',
      hasTab('/advanced/parent') ? '/advanced/parent' : DEVICES_ROUTE,
    ),
    ...(hasResource('aclRules') ? [aclStep(acl)] : []),
    ...(hasResource('domainFilter') ? [filterStep(filter)] : []),
  ]
}
