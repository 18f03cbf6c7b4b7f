import { lineOf } from '../../line'
import { addressOf, isInside, LEASED_LAN } from '../lan'
import type { Files, Machine } from '../machine'
import { canConnect, managedBy, managedModems } from '../modems/modem-manager'
import { optionOf, type Section, wordsOf } from '../uci-file'
import { stationDeviceOf } from './hostapd'

/** A logical interface, as netifd dumps it. */
export interface Link {
  interface: string
  up: boolean
  pending?: boolean
  proto: string
  dynamic?: boolean
  device?: string
  l3_device?: string
  uptime?: number
  metric?: number
  'ipv4-address'?: { address: string; mask: number }[]
  'ipv6-address'?: { address: string; mask: number }[]
  'ipv6-prefix-assignment'?: object[]
  'dns-server'?: string[]
  route?: { target: string; mask: number; nexthop: string }[]
}

const PPPOE_PASSWORD = 'broadband'
const PROVIDER_IPV6 = { 'ipv6-address': [{ address: '2001:db8::24', mask: 128 }], 'dns-server': ['2001:db8::53'] }

// netifd knows fewer words for a switch than the start scripts.
const isSet = (section: Section, option: string) => /^(1|true)$/.test(optionOf(section, option))
const isUnset = (section: Section, option: string) => /^(0|false)$/.test(optionOf(section, option))

/** A modem never gets through with an APN under `.invalid`. */
const isDialling = (section: Section) => optionOf(section, 'apn').endsWith('.invalid')

/** A VPN server under `.invalid` is never reached, and every other refuses a password that starts with `wrong`. */
export function tunnelFaultOf(server: string, password: string): 'unreachable' | 'login' | undefined {
  if (server.endsWith('.invalid')) return 'unreachable'
  return password.startsWith('wrong') ? 'login' : undefined
}

const PROTOCOL_FILES: Files = { pptp: '/etc/ppp/options.pptp', l2tp: '/usr/sbin/xl2tpd' }

function hasProtocol({ files }: Machine, section: Section): boolean {
  const needed = PROTOCOL_FILES[optionOf(section, 'proto')]
  return !needed || !!files[needed]
}

const defaultRoute = (nexthop: string) => [{ target: '0.0.0.0', mask: 0, nexthop }]

const leased = (address: string, mask: number, gateway: string) => ({
  'ipv4-address': [{ address, mask }],
  route: defaultRoute(gateway),
  'dns-server': [gateway],
})

function modemLink(section: Section, position: number): Partial<Link> | undefined {
  const host = (number: number) => `198.51.100.${number + 4 * position}`
  return isDialling(section) ? undefined : { l3_device: `wwan${position}`, ...leased(host(18), 30, host(17)) }
}

/** The interface that an alias such as `@wan` lies on. */
const parentOf = (machine: Machine, section: Section): Section | undefined =>
  machine.running('network', 'interface').find(({ name }) => `@${name}` === optionOf(section, 'device'))

/** Under PPPoE, the provider offers IPv6 inside the session only, and only if the session asks for it. */
function hasIpv6Beneath(machine: Machine, section: Section): boolean {
  const session = machine.running('network', 'interface').find((other) => optionOf(other, 'proto') === 'pppoe')
  return !session || (parentOf(machine, section)?.name === session.name && optionOf(session, 'ipv6') !== '0')
}

/** Whether the line gives an interface what it waits for. A static one waits for nothing, not even a cable. */
function isServed(machine: Machine, section: Section): boolean {
  const { cable, sim, signal, lease } = lineOf(machine.router)
  const protocol = optionOf(section, 'proto')
  if (protocol === 'static' || section.name === machine.home?.name) return true
  return lease && (/^(qmi|modemmanager)$/.test(protocol) ? sim && !!signal : cable)
}

/** It is up whether or not a peer answers, and lists its routes whichever table they are in. */
function wireguardLink(machine: Machine, section: Section): Partial<Link> {
  const ipv4In = (networks: string[]) =>
    networks
      .filter((network) => network.includes('.'))
      .map((network) => network.split('/'))
      .map(([address = '', mask = 32]) => ({ address, mask: Number(mask) }))
  const routed = machine
    .running('network', `wireguard_${section.name}`)
    .flatMap((peer) => (isSet(peer, 'route_allowed_ips') ? wordsOf(peer, 'allowed_ips') : []))
  return {
    l3_device: section.name,
    'ipv4-address': ipv4In(wordsOf(section, 'addresses')),
    route: ipv4In(routed).map(({ address, mask }) => ({ target: address, mask, nexthop: '0.0.0.0' })),
  }
}

/** What an interface has once it is up, or nothing if it cannot come up. */
function stateOf(machine: Machine, section: Section): Partial<Link> | undefined {
  const gateway = optionOf(section, 'gateway')
  switch (optionOf(section, 'proto')) {
    case 'static':
      return {
        'ipv4-address': wordsOf(section, 'ipaddr').map((_, index) => addressOf(section, index)),
        'ipv6-address': wordsOf(section, 'ip6addr')
          .map((cidr) => cidr.split('/'))
          .map(([address = '', mask]) => ({ address, mask: Number(mask) })),
        route: gateway ? defaultRoute(gateway) : [],
        ...(section.options.ip6assign && {
          'ipv6-prefix-assignment': [{ 'local-address': { address: '2001:db8:1::1', mask: 60 } }],
        }),
      }
    case 'dhcp':
      return section.name === machine.home?.name
        ? leased(LEASED_LAN.address, 24, LEASED_LAN.gateway)
        : leased('203.0.113.24', 24, '203.0.113.1')
    case 'dhcpv6':
      return hasIpv6Beneath(machine, section) ? PROVIDER_IPV6 : undefined
    case 'pppoe':
      return optionOf(section, 'password') === PPPOE_PASSWORD
        ? { l3_device: `pppoe-${section.name}`, ...leased('203.0.113.77', 32, '203.0.113.254') }
        : undefined
    case 'pptp':
    case 'l2tp':
      return hasProtocol(machine, section) && !tunnelFaultOf(optionOf(section, 'server'), optionOf(section, 'password'))
        ? {
            l3_device: `${optionOf(section, 'proto')}-${section.name}`,
            ...leased('198.51.100.130', 32, '198.51.100.129'),
            ...(isUnset(section, 'defaultroute') && { route: [] }),
          }
        : undefined
    case 'qmi':
      return modemLink(section, 0)
    case 'modemmanager': {
      const position = managedModems(machine).findIndex((other) => other.section.name === section.name)
      return canConnect(managedBy(machine, section.name), machine.now) ? modemLink(section, position) : undefined
    }
    case 'wireguard':
      return wireguardLink(machine, section)
    default:
      return undefined
  }
}

function linkOf(machine: Machine, section: Section): Link {
  const parent = parentOf(machine, section)
  const beneath = parent && linkOf(machine, parent)
  const isEnabled = !isSet(section, 'disabled') && !isUnset(section, 'auto') && beneath?.up !== false
  const station = section.options.device ? undefined : stationDeviceOf(machine, section.name)
  const overWifi = station ? leased('192.168.178.57', 24, '192.168.178.1') : undefined
  const offered = station === undefined && isServed(machine, section) ? stateOf(machine, section) : overWifi
  const state = isEnabled ? offered : undefined
  const device = station ?? beneath?.l3_device ?? optionOf(section, 'device')
  const providerDns = isUnset(section, 'peerdns') ? [] : (state?.['dns-server'] ?? [])
  return {
    interface: section.name,
    up: !!state,
    pending: isEnabled && isDialling(section),
    proto: hasProtocol(machine, section) ? optionOf(section, 'proto') : 'none',
    ...(!/^[/@]/.test(device) && { device }),
    ...(state && {
      uptime: machine.router.uptimeSeconds,
      metric: Number(optionOf(section, 'metric')),
      l3_device: device,
      ...state,
      'dns-server': [...wordsOf(section, 'dns'), ...providerDns],
    }),
  }
}

/** Unless `ipv6` is 0 or 1, a PPP session brings an interface of its own for IPv6. */
function dynamicLinksOf(section: Section, { up, proto, l3_device, uptime }: Link): Link[] {
  if (!up || proto !== 'pppoe' || /^[01]$/.test(optionOf(section, 'ipv6'))) return []
  const link = {
    interface: `${section.name}_6`,
    up,
    proto: 'dhcpv6',
    dynamic: true,
    l3_device,
    uptime,
    ...PROVIDER_IPV6,
  }
  return [isUnset(section, 'peerdns') ? { ...link, 'dns-server': [] } : link]
}

export const linksOf = (machine: Machine): Link[] =>
  machine
    .running('network', 'interface')
    .flatMap((section) => [linkOf(machine, section)].flatMap((link) => [link, ...dynamicLinksOf(section, link)]))

/** The targets of the static routes that the kernel took. It refuses a gateway outside the interface's subnets. */
export const installedRoutesOf = (machine: Machine): string[] =>
  machine.running('network', 'route').flatMap((route) => {
    const gateway = optionOf(route, 'gateway').replace('0.0.0.0', '')
    const link = linksOf(machine).find((other) => other.up && other.interface === optionOf(route, 'interface'))
    const isOnLink =
      link?.['ipv4-address']?.some(({ address, mask }) => isInside(gateway, `${address}/${mask}`)) ||
      link?.route?.some(({ nexthop }) => nexthop === gateway)
    return link && (!gateway || isOnLink || isSet(route, 'onlink')) ? optionOf(route, 'target') : []
  })
