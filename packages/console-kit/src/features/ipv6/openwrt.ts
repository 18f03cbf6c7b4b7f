import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { poolOf } from '../../backends/openwrt/subjects/pool'
import {
  bindToSession,
  isPppoe,
  setDnsServers,
  shutOutProviderDns,
  starts,
  type WanPair,
  wanPairIn,
} from '../../backends/openwrt/subjects/wan-pair'
import {
  addSection,
  type Configs,
  isOn,
  itemsOf,
  ofType,
  type Section,
  setFlag,
  setItems,
  setOption,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { Ipv6Network } from './model'

const RELAYED = { ra: 'relay', dhcpv6: 'relay', ndp: 'relay' }

const LAN_MODES: Readonly<Record<string, Section['options']>> = {
  slaac: { ra: 'server', dhcpv6: 'disabled', ndp: '', ra_slaac: '1', ra_flags: ['none'] },
  dhcpv6: { ra: 'server', dhcpv6: 'server', ndp: '', ra_flags: ['managed-config', 'other-config'] },
  relay: RELAYED,
}

/** The pool from whose side odhcpd relays. */
const masterIn = ({ dhcp }: Configs) => ofType(dhcp, 'dhcp').find((pool) => isOn(pool, 'master'))

function lanModeOf(pool: Section): string {
  const advertisements = textOf(pool, 'ra') || 'disabled'
  if (advertisements !== 'server') return advertisements
  return textOf(pool, 'dhcpv6') === 'server' ? 'dhcpv6' : 'slaac'
}

function setWanMode(wan6: Section, mode: string, configs: Configs) {
  setOption(wan6, 'proto', mode === 'relay' ? 'dhcpv6' : mode)
  const master = masterIn(configs)
  if (mode === 'relay') {
    const pool =
      master ??
      poolOf(configs, wan6.name) ??
      addSection(configs.dhcp, 'dhcp', wan6.name, { interface: wan6.name, ignore: '1' })
    setOptions(pool, { master: '1', ...RELAYED })
  } else if (master) setOptions(master, { master: '', ra: '', dhcpv6: '', ndp: '' })
}

/** A PPPoE session that is not told otherwise brings an IPv6 interface of its own. */
const isAutomatic = (wan?: Section): boolean => isPppoe(wan) && !/^[01]$/.test(textOf(wan, 'ipv6'))

const isConnected = ({ wan, wan6 }: WanPair): boolean =>
  starts(wan6) && (!isPppoe(wan) || (textOf(wan, 'ipv6') === '1' && /^(@|pppoe-)/.test(textOf(wan6, 'device'))))

function addTwin(wan: Section, { network, firewall }: Configs): Section {
  const wan6 = addSection(network, 'interface', `${wan.name}6`, { proto: 'dhcpv6' })
  const zone = ofType(firewall, 'zone').find((other) => itemsOf(other, 'network').includes(wan.name))
  if (zone) setItems(zone, 'network', [...new Set([...itemsOf(zone, 'network'), wan6.name])])
  shutOutProviderDns({ wan, wan6 })
  return wan6
}

/** The interface whose options count from now on. It starts as the page has shown it. */
function takeOver(pair: WanPair, configs: Configs): Section {
  const { wan } = pair
  if (!isPppoe(wan)) return pair.wan6 as Section
  const wan6 = pair.wan6 ?? addTwin(wan, configs)
  if (isAutomatic(wan)) setOptions(wan6, { proto: 'dhcpv6', disabled: '', auto: '' })
  else if (!isConnected(pair)) setFlag(wan6, 'disabled', true)
  bindToSession(wan, wan6)
  return wan6
}

export const bindings: Subjects = {
  ipv6Network: settings<Ipv6Network, WanPair>({
    configs: ['network', 'dhcp', 'firewall'],
    find: (configs, roles) => [wanPairIn(configs, roles.wan)].find(({ wan, wan6 }) => wan6 || isPppoe(wan)),
    read(pair, configs, _, { lan }) {
      const pool = poolOf(configs, lan)
      const wan6 = isAutomatic(pair.wan) ? undefined : pair.wan6
      const protocol = textOf(wan6, 'proto') || 'dhcpv6'
      return {
        enabled: isAutomatic(pair.wan) || isConnected(pair),
        wanMode: protocol === 'dhcpv6' && masterIn(configs) ? 'relay' : protocol,
        address: itemsOf(wan6, 'ip6addr')[0] ?? '',
        gateway: textOf(wan6, 'ip6gw'),
        dns: itemsOf(wan6, 'dns')[0] ?? '',
        lanMode: pool && lanModeOf(pool),
      }
    },
    // Switching IPv6 on must not force another mode on a router that has one of its own.
    choices: (_, { wanMode = 'dhcpv6', lanMode = 'slaac' }) => ({
      wanMode: [...new Set(['dhcpv6', 'static', 'relay', wanMode])],
      lanMode: [...new Set([...Object.keys(LAN_MODES), lanMode])],
    }),
    write(pair, { lanMode, ...changes }, configs, _, { lan }) {
      const pool = poolOf(configs, lan)
      if (pool && lanMode) setOptions(pool, LAN_MODES[lanMode] ?? {})
      if (!Object.keys(changes).length) return
      const { enabled, wanMode, address, gateway, dns } = changes
      const wan6 = takeOver(pair, configs)
      if (enabled !== undefined) setFlag(wan6, 'disabled', !enabled)
      if (enabled) setFlag(wan6, 'auto', true, true)
      if (wanMode) setWanMode(wan6, wanMode, configs)
      if (address) setItems(wan6, 'ip6addr', [address, ...itemsOf(wan6, 'ip6addr').slice(1)])
      if (gateway) setOption(wan6, 'ip6gw', gateway)
      setDnsServers({ ...pair, wan6 }, wan6, [dns])
    },
  }),
}
