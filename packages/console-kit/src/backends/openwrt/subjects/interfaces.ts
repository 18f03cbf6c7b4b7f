import type { FlowCounts } from '../../../features/flow/model'
import type { Addressing, InterfaceStatus, Topology, Traffic } from '../../../model/interfaces'
import { normalizeMac } from '../../../model/parsers/mac'
import { maskOf } from '../fields'
import { listIn } from '../rpc'
import { command, type Router, reading, type Subjects } from '../subject'

/** A logical interface, as netifd dumps it. */
export interface Link {
  interface?: string
  up?: boolean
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
  named(name: string): Link | undefined
}

export const CELLULAR_PROTOCOLS = ['qmi', 'mbim', 'ncm', '3g', 'modemmanager']
const WIRELESS_DEVICE = /^(phy|wl)/

export const isCellular = ({ proto = '' }: Link): boolean => CELLULAR_PROTOCOLS.includes(proto)

export const defaultRouteOf = (link?: Link): { nexthop?: string } | undefined =>
  listIn(link?.route).find(({ target, mask }) => target === '0.0.0.0' && !mask)

export async function readLinks(router: Router): Promise<Links> {
  const [dump, devices] = await Promise.all([
    router.read<{ interface: Link[] }>('network.interface', 'dump'),
    router.read<Links['devices']>('network.device', 'status'),
  ])
  const all = listIn(dump.interface)
  return { all, devices, named: (name) => all.find((link) => link.interface === name) }
}

/** IPv6 and a modem's addresses lie on further interfaces over the same device. */
const siblingsOf = ({ all }: Links, link?: Link): Link[] =>
  link?.up ? [link, ...all.filter((other) => other !== link && other.up && other.l3_device === link.l3_device)] : []

const uplinkOf = ({ all }: Links): Link | undefined =>
  all.filter((link) => link.up && defaultRouteOf(link)).sort((a, b) => (a.metric ?? 0) - (b.metric ?? 0))[0]

function trafficOf({ devices }: Links, link?: Link): Traffic {
  const counters = (devices[`${link?.l3_device}`] ?? devices[`${link?.device}`])?.statistics
  return { receivedBytes: counters?.rx_bytes, sentBytes: counters?.tx_bytes }
}

function addressingOf(links: Links, link?: Link): Addressing {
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

export function statusOf(links: Links, link?: Link): InterfaceStatus {
  const { address, mac } = addressingOf(links, link)
  const ipv6Addresses = siblingsOf(links, link)
    .flatMap((sibling) => [
      ...listIn(sibling['ipv6-address']),
      ...listIn(sibling['ipv6-prefix-assignment']).map((assigned) => assigned['local-address']),
    ])
    .flatMap((ipv6) => (ipv6?.address ? `${ipv6.address}/${ipv6.mask}` : []))
  return { protocol: link?.proto, address, mac, ipv6Addresses, uptimeSeconds: link?.uptime, ...trafficOf(links, link) }
}

/** The sockets of the WAN and the LAN. */
const portsOf = (links: Links): (NetworkDevice & { name: string; isWan: boolean })[] =>
  ['wan', 'lan'].flatMap((role) => {
    const device = links.named(role)?.device
    const names = links.devices[`${device}`]?.['bridge-members'] ?? (device ? [device] : [])
    return listIn(names)
      .filter((name) => !WIRELESS_DEVICE.test(name))
      .map((name) => ({ ...links.devices[name], name, isWan: role === 'wan' }))
  })

const fromLinks = <Value>(derive: (links: Links) => Value) => reading(async (router) => derive(await readLinks(router)))

export const interfaces: Subjects = {
  wanStatus: fromLinks<InterfaceStatus>((links) => {
    const wan = links.named('wan')
    return { ...statusOf(links, wan), ...trafficOf(links, uplinkOf(links) ?? wan) }
  }),
  lanStatus: fromLinks((links) => statusOf(links, links.named('lan'))),
  wanAddressing: fromLinks((links) => addressingOf(links, links.named('wan'))),
  lanAddressing: fromLinks((links) => addressingOf(links, links.named('lan'))),
  pppoeStatus: fromLinks((links) => ({ connected: links.named('wan')?.proto === 'pppoe' && !!links.named('wan')?.up })),
  modemLinks: fromLinks((links) => links.all.filter(isCellular).map((link) => statusOf(links, link))),

  topology: fromLinks<Topology>((links) => {
    const uplink = uplinkOf(links)
    const wired = WIRELESS_DEVICE.test(uplink?.l3_device ?? '') ? 'WiFi' : 'ethernet'
    return {
      uplink: uplink ? (siblingsOf(links, uplink).some(isCellular) ? 'cellular' : wired) : 'none',
      ports: portsOf(links).map(({ name, carrier }) => ({ name, connected: !!carrier })),
    }
  }),

  flowCounts: fromLinks<FlowCounts>((links) => ({
    ports: portsOf(links).map(({ name, isWan, statistics: { rx_bytes, tx_bytes } = {} }) => ({
      name,
      downstreamBytes: isWan ? rx_bytes : tx_bytes,
      upstreamBytes: isWan ? tx_bytes : rx_bytes,
    })),
  })),

  // The kernel's counters are always current, so reading them is all there is to do.
  recountFlow: command(async (router) => void (await readLinks(router))),
}
