import { readRoles } from '../../backends/openwrt/roles'
import { listIn } from '../../backends/openwrt/rpc'
import { type Router, reading, recent, type Subjects } from '../../backends/openwrt/subject'
import { fromLinks } from '../../backends/openwrt/subjects/from-links'
import {
  addressingOf,
  isCellular,
  otherNetworksOf,
  portsOf,
  readLinks,
  siblingsOf,
  statusOf,
  trafficOf,
  uplinkOf,
  WIRELESS_DEVICE,
} from '../../backends/openwrt/subjects/interfaces'
import { modemsIn, readModem } from '../../backends/openwrt/subjects/modems'
import { readNeighbours } from '../../backends/openwrt/subjects/neighbours'
import { radioStatus } from '../../backends/openwrt/subjects/radios'
import { momentOf, timeZoneIn } from '../../backends/openwrt/subjects/time-zone'
import { HAS_STATION } from '../../host/brand-options'
import { hasCard, hasOwnCode } from '../../host/image-contents'
import type { InterfaceStatus, Topology } from '../../model/interfaces'
import type { SystemInfo, SystemStatus } from '../../model/system'

interface Board {
  model: string
  release: { distribution?: string; version?: string; revision?: string }
}

interface Info {
  /** Seconds since the epoch, plus the zone's offset. */
  localtime: number
  uptime: number
  load: number[]
  memory: { total?: number; free?: number; available?: number }
}

const SHOWS_HEALTH = hasCard('health') || hasOwnCode()

const LOAD_UNIT = 65_536
const TERMINAL_COUNT_AGE_MS = 30_000

/** The share of time that was not idle since the last reading, or since boot. */
function cpuPercent({ memory }: Router, stat = ''): number | undefined {
  const ticks = /^cpu +(.*)/.exec(stat)?.[1]?.split(' ').slice(0, 8).map(Number) ?? []
  const now = { total: ticks.reduce((sum, part) => sum + part, 0), idle: (ticks[3] ?? 0) + (ticks[4] ?? 0) }
  const kept = memory.get('cpu') as typeof now | undefined
  const before = kept && kept.total < now.total ? kept : { total: 0, idle: 0 }
  memory.set('cpu', now)
  return now.total ? 100 - (100 * (now.idle - before.idle)) / (now.total - before.total) : undefined
}

export const bindings: Subjects = {
  systemInfo: reading<SystemInfo>(async (router) => {
    const [{ model, release }, { localtime, uptime }, configs, links, { lan }] = await Promise.all([
      router.read<Board>('system', 'board'),
      router.read<Info>('system', 'info'),
      router.configs('system'),
      readLinks(router),
      readRoles(router),
    ])
    const { address, mac } = statusOf(links, links.named(lan))
    return {
      model,
      // Every snapshot build has the same version.
      firmwareVersion: [release?.version, release?.revision].filter(Boolean).join(' ') || undefined,
      address,
      mac,
      timeZone: timeZoneIn(configs),
      clockEpochSeconds: localtime && momentOf(localtime, configs),
      uptimeSeconds: uptime,
    }
  }),

  systemStatus: reading<SystemStatus>(async (router) => {
    const [{ memory = {}, load, uptime }, stat, neighbours] = await Promise.all([
      router.read<Info>('system', 'info'),
      SHOWS_HEALTH ? router.readIfThere<{ data: string }>('file', 'read', { path: '/proc/stat' }) : undefined,
      recent(router, 'neighbours', TERMINAL_COUNT_AGE_MS, () => readNeighbours(router)),
    ])
    const terminalCount = new Set(neighbours.map(({ mac }) => mac)).size
    if (!SHOWS_HEALTH) return { terminalCount, uptimeSeconds: uptime }
    const { total, free = 0, available = free } = memory
    return {
      cpuPercent: cpuPercent(router, stat?.data),
      memoryPercent: total && 100 - (100 * available) / total,
      loadAverage: listIn(load).map((value) => Math.round((100 * value) / LOAD_UNIT) / 100),
      terminalCount,
      uptimeSeconds: uptime,
    }
  }),

  wanStatus: fromLinks<InterfaceStatus>(
    (links, roles) => {
      const wan = links.named(roles.wan)
      return { ...statusOf(links, wan), ...trafficOf(links, uplinkOf(links) ?? wan) }
    },
    ({ isAccessPoint }) => !isAccessPoint,
  ),

  lanStatus: fromLinks((links, { lan }) => statusOf(links, links.named(lan))),

  wanAddressing: fromLinks(
    (links, { wan }) => addressingOf(links, links.named(wan)),
    ({ wan }) => wan,
  ),

  lanAddressing: fromLinks((links, { lan }) => ({
    ...addressingOf(links, links.named(lan)),
    otherNetworks: otherNetworksOf(links, lan),
  })),

  modemLinks: fromLinks((links) => links.all.filter(isCellular).map((link) => statusOf(links, link))),

  topology: fromLinks<Topology>((links, roles) => {
    const uplink = uplinkOf(links)
    const wired = WIRELESS_DEVICE.test(uplink?.l3_device ?? '') ? 'repeater' : 'ethernet'
    return {
      uplink: uplink ? (siblingsOf(links, uplink).some(isCellular) ? 'cellular' : wired) : 'none',
      ...(HAS_STATION && wired === 'repeater' && { repeaterAddress: addressingOf(links, uplink).address }),
      isAccessPoint: roles.isAccessPoint,
      ports: portsOf(links, roles).map(({ name, carrier, isWan }) => ({ name, connected: !!carrier, isWan })),
    }
  }),

  radio2: radioStatus(2.4),
  radio5: radioStatus(5),

  modemSignals: reading(async (router) =>
    Promise.all(modemsIn(await router.configs('network')).map((modem, index) => readModem(router, modem, index))),
  ),
}
