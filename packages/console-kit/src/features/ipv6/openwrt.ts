import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { poolOf, setDnsServers } from '../../backends/openwrt/subjects/network'
import {
  addSection,
  type Configs,
  isOn,
  itemsOf,
  named,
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
      master ?? poolOf(configs, 'wan6') ?? addSection(configs.dhcp, 'dhcp', 'wan6', { interface: 'wan6', ignore: '1' })
    setOptions(pool, { master: '1', ...RELAYED })
  } else if (master) setOptions(master, { master: '', ra: '', dhcpv6: '', ndp: '' })
}

export const bindings: Subjects = {
  ipv6Network: settings<Ipv6Network>({
    configs: ['network', 'dhcp'],
    find: ({ network }) => named(network, 'wan6'),
    read(wan6, configs) {
      const pool = poolOf(configs, 'lan')
      const protocol = textOf(wan6, 'proto')
      return {
        enabled: !isOn(wan6, 'disabled') && isOn(wan6, 'auto', true),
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
    write(wan6, { enabled, wanMode, address, gateway, dns, lanMode }, configs) {
      if (enabled !== undefined) setFlag(wan6, 'disabled', !enabled)
      if (enabled) setFlag(wan6, 'auto', true, true)
      if (wanMode) setWanMode(wan6, wanMode, configs)
      if (address) setItems(wan6, 'ip6addr', [address, ...itemsOf(wan6, 'ip6addr').slice(1)])
      if (gateway) setOption(wan6, 'ip6gw', gateway)
      setDnsServers(wan6, [dns])
      const pool = poolOf(configs, 'lan')
      if (pool && lanMode) setOptions(pool, LAN_MODES[lanMode] ?? {})
    },
  }),
}
