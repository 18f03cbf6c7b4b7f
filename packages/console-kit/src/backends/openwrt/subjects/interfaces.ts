import { HAS_FAILOVER } from '../../../host/brand-options'
import { hasOwnCode, hasResource, hasTab } from '../../../host/image-contents'
import type { Addressing, InterfaceStatus, Traffic } from '../../../model/interfaces'
import { maskOf } from '../../../model/parsers/ip'
import { normalizeMac } from '../../../model/parsers/mac'
import { listIn, type Rpc } from '../rpc'

/** A logical interface, as netifd dumps it. */
export interface Link {
  interface?: string
  up?: boolean
  pending?: boolean
  proto?: string
  uptime?: number
  metric?: number
  device?: string
  l3_device?: string
  'ipv4-address'?: { address?: string; mask?: number }[]
  'ipv6-address'?: { address?: string; mask?: number }[]
  'ipv6-prefix-assignment'?: { 'local-address'?: { address?: string; mask?: number } }[]
  'dns-server'?: string[]
  route?: { target?: string; mask?: number; nexthop?: string }[]
}

interface NetworkDevice {
  macaddr?: string
  carrier?: boolean
  'bridge-members'?: string[]
  statistics?: { rx_bytes?: number; tx_bytes?: number }
}

export interface Links {
  readonly all: Link[]
  readonly devices: Partial<Record<string, NetworkDevice>>
  /** While mwan3 steers: the uplinks that it would use, in its order. */
  readonly steered?: Link[]
  named(name?: string): Link | undefined
}

export const CELLULAR_PROTOCOLS = ['qmi', 'mbim', 'ncm', '3g', 'modemmanager']
export const WIRELESS_DEVICE = /^(phy|wl)/

const TUNNEL_PROTOCOL = /^(wireguard|pptp|l2tp)$/

export const isCellular = ({ proto = '' }: Link): boolean => CELLULAR_PROTOCOLS.includes(proto)

export const defaultRouteOf = (link?: Link): { nexthop?: string } | undefined =>
  listIn(link?.route).find(({ target, mask }) => target === '0.0.0.0' && !mask)

export async function readLinks(router: Rpc): Promise<Links> {
  const [dump, devices] = await Promise.all([
    router.read<{ interface: Link[] }>('network.interface', 'dump'),
    router.read<Links['devices']>('network.device', 'status'),
  ])
  const all = listIn(dump.interface)
  return { all, devices, named: (name) => all.find((link) => link.interface === name) }
}

/** IPv6 and a modem's addresses lie on further interfaces over the same device. */
export const siblingsOf = ({ all }: Links, link?: Link): Link[] =>
  link?.up ? [link, ...all.filter((other) => other !== link && other.up && other.l3_device === link.l3_device)] : []

/** The interfaces with a default route, the one in use first. A tunnel is no uplink, as it needs one itself. */
export const uplinksOf = (links: Links): Link[] =>
  (HAS_FAILOVER && links.steered) ||
  links.all
    .filter((link) => link.up && defaultRouteOf(link) && !TUNNEL_PROTOCOL.test(`${link.proto}`))
    .sort((a, b) => (a.metric ?? 0) - (b.metric ?? 0))

export const uplinkOf = (links: Links): Link | undefined => uplinksOf(links)[0]

export function trafficOf({ devices }: Links, link?: Link): Traffic {
  const counters = (devices[`${link?.l3_device}`] ?? devices[`${link?.device}`])?.statistics
  return { receivedBytes: counters?.rx_bytes, sentBytes: counters?.tx_bytes }
}

export function addressingOf(links: Links, link?: Link): Addressing {
  const siblings = siblingsOf(links, link)
  const [ipv4] = siblings.flatMap((sibling) => listIn(sibling['ipv4-address']))
  return {
    address: ipv4?.address,
    netmask: ipv4?.mask === undefined ? undefined : maskOf(ipv4.mask),
    gateway: defaultRouteOf(link)?.nexthop,
    dnsServers: siblings.flatMap((sibling) => listIn(sibling['dns-server'])),
    mac: normalizeMac(links.devices[`${link?.device}`]?.macaddr ?? ''),
  }
}

/** The networks of all interfaces but the uplinks, without the LAN's first. */
export const otherNetworksOf = ({ all }: Links, lan: string): string[] =>
  all
    .filter((link) => link.interface !== 'loopback' && !defaultRouteOf(link))
    .flatMap((link) => listIn(link['ipv4-address']).slice(link.interface === lan ? 1 : 0))
    .map(({ address, mask }) => `${address}/${mask}`)

const SHOWS_IPV6 = hasResource('ipv6Network') || hasTab('/system/flow') || hasOwnCode()

const ipv6AddressesOf = (links: Links, link?: Link): string[] =>
  siblingsOf(links, link)
    .flatMap((sibling) => [
      ...listIn(sibling['ipv6-address']),
      ...listIn(sibling['ipv6-prefix-assignment']).map((assigned) => assigned['local-address']),
    ])
    .flatMap((ipv6) => (ipv6?.address ? `${ipv6.address}/${ipv6.mask}` : []))

export function statusOf(links: Links, link?: Link): InterfaceStatus {
  const { address, mac } = addressingOf(links, link)
  const ipv6Addresses = SHOWS_IPV6 ? ipv6AddressesOf(links, link) : undefined
  return { protocol: link?.proto, address, mac, ipv6Addresses, uptimeSeconds: link?.uptime, ...trafficOf(links, link) }
}

/** The sockets of the WAN and the LAN. */
export const portsOf = (
  links: Links,
  { wan, lan }: { wan?: string; lan: string },
): (NetworkDevice & { name: string; isWan: boolean })[] =>
  [wan, lan].flatMap((role) => {
    const device = links.named(role)?.device
    const names = links.devices[`${device}`]?.['bridge-members'] ?? (device ? [device] : [])
    return listIn(names)
      .filter((name) => !WIRELESS_DEVICE.test(name))
      .map((name) => ({ ...links.devices[name], name, isWan: role === wan }))
  })
