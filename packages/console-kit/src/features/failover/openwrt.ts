import { settings } from '../../backends/openwrt/editable'
import type { Roles } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import { catchAllIn, isIpv6, metricOf, orderOf, POLICY } from '../../backends/openwrt/subjects/mwan3'
import { uplinksInOrder } from '../../backends/openwrt/subjects/uplink-sections'
import {
  type Configs,
  ensureSection,
  isOn,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setOption,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { Failover } from './model'

// mwan3 skips a rule whose name has more than 15 characters.
const RULE = `${OWN_PREFIX}all`
const METRIC_STEP = 10
const USUAL_ADDRESSES = ['1.1.1.1', '208.67.222.222']
// Small pings spare a data plan, and quick repeats find a fault within a minute.
const PINGS = { reliability: '1', size: '16', timeout: '2', failure_interval: '2', down: '3', up: '3' }

function read(mwan3: Section[], configs: Configs, _: undefined, roles: Roles): Failover {
  const policy = named(mwan3, POLICY)
  const enabled = textOf(catchAllIn(mwan3), 'use_policy') === POLICY
  const order = uplinksInOrder(configs, roles, enabled ? orderOf(mwan3, policy) : []).map(({ name }) => name)
  // The policy remembers the addresses while no interface pings them.
  const known = [named(mwan3, order[0]), policy].map((section) => itemsOf(section, 'track_ip'))
  return { order, enabled, pingAddresses: known.find(({ length }) => length) ?? USUAL_ADDRESSES }
}

/** mwan3 needs a default route for each uplink, so no two may share a metric. A modem redials when its own changes. */
function raiseMetrics(network: Section[], order: readonly string[]): void {
  let before = -Infinity
  for (const name of order) {
    const uplink = named(network, name) as Section
    if (metricOf(uplink) <= before) setOption(uplink, 'metric', `${before + METRIC_STEP}`)
    before = metricOf(uplink)
  }
}

function write(mwan3: Section[], changes: Partial<Failover>, configs: Configs, _: undefined, roles: Roles): void {
  const { order, enabled, pingAddresses } = { ...read(mwan3, configs, _, roles), ...changes }
  const put = (type: string, name: string, options: Section['options'], before?: Section) =>
    setOptions(ensureSection(mwan3, type, name, {}, before), options)

  raiseMetrics(configs.network, order)
  for (const [index, name] of order.entries()) {
    // A connection stays on its uplink until it is forgotten. The last one's ups and downs move no traffic.
    const movesTraffic = enabled && index < order.length - 1
    put('interface', name, {
      enabled: '1',
      family: 'ipv4',
      ...PINGS,
      track_ip: enabled ? pingAddresses : [],
      flush_conntrack: movesTraffic ? ['ifup', 'connected', 'disconnected'] : [],
    })
    put('member', memberOf(name), { interface: name, metric: `${index + 1}` })
  }
  // Where pings are filtered, every uplink fails them, and the routes must still work.
  put('policy', POLICY, { use_member: order.map(memberOf), last_resort: 'default', track_ip: pingAddresses })

  // This stock rule comes first, and would send most traffic by the stock policy.
  const https = named(mwan3, 'https')
  if (textOf(https, 'use_policy') === 'balanced') removeSection(mwan3, https)
  // The stock rule for IPv6 refuses all of it while mwan3 has no IPv6 interface.
  const steersIpv6 = ofType(mwan3, 'interface').some((section) => isIpv6(section) && isOn(section, 'enabled'))
  const catchAll = catchAllIn(mwan3)
  // One that was moved behind another would never be reached.
  if (catchAll?.name !== RULE) removeSection(mwan3, named(mwan3, RULE))
  put('rule', RULE, { family: steersIpv6 ? 'ipv4' : '', use_policy: enabled ? POLICY : 'default' }, catchAll)
}

const memberOf = (name: string) => `${OWN_PREFIX}via_${name}`

export const bindings: Subjects = {
  failover: settings<Failover, Section[]>({
    configs: ['mwan3', 'network'],
    find: ({ mwan3 = [] }, { isAccessPoint }) => !isAccessPoint && mwan3.length > 0 && mwan3,
    read,
    write,
  }),
}
