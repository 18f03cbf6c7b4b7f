import { listIn } from '../../backends/openwrt/rpc'
import { command, type Router, reading, recent, type Subjects } from '../../backends/openwrt/subject'
import { readLinks, statusOf } from '../../backends/openwrt/subjects/interfaces'
import { DeviceError } from '../../device/device-error'
import { formatTime } from '../../model/format'
import type { SystemInfo, SystemStatus } from '../../model/system'
import { zoneOffsetSeconds } from '../../model/time-zone'
import type { SystemLogEntry } from '../system-log/model'
import { readNeighbours } from '../terminals/openwrt'
import { timeZoneIn } from '../time/openwrt'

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

const LOAD_UNIT = 65_536
const LOG_LINES = 2000
const TERMINAL_COUNT_AGE_MS = 30_000
const NETWORK_TAGS = /^(netifd|dnsmasq|odhcp|udhcpc|hostapd|wpa_supplicant|pppd|firewall|ModemManager)/
// Facilities 0 to 4: kernel, user, mail, daemon and auth.
const FIRST_OTHER_PRIORITY = 5 << 3

/** The share of time that was not idle since the last reading, or since boot. */
function cpuPercent({ memory }: Router, stat = ''): number | undefined {
  const ticks = /^cpu +(.*)/.exec(stat)?.[1]?.split(' ').slice(0, 8).map(Number) ?? []
  const now = { total: ticks.reduce((sum, part) => sum + part, 0), idle: (ticks[3] ?? 0) + (ticks[4] ?? 0) }
  const kept = memory.get('cpu') as typeof now | undefined
  const before = kept && kept.total < now.total ? kept : { total: 0, idle: 0 }
  memory.set('cpu', now)
  return now.total ? 100 - (100 * (now.idle - before.idle)) / (now.total - before.total) : undefined
}

export const system: Subjects = {
  systemInfo: reading<SystemInfo>(async (router) => {
    const [{ model, release }, { localtime, uptime }, configs, links] = await Promise.all([
      router.read<Board>('system', 'board'),
      router.read<Info>('system', 'info'),
      router.configs('system'),
      readLinks(router),
    ])
    const timeZone = timeZoneIn(configs)
    const offsetAt = (seconds: number) => zoneOffsetSeconds(timeZone, seconds) ?? 0
    const { address, mac } = statusOf(links, links.named('lan'))
    return {
      model,
      // Every snapshot build has the same version.
      firmwareVersion: [release?.version, release?.revision].filter(Boolean).join(' ') || undefined,
      address,
      mac,
      timeZone,
      clockEpochSeconds: localtime && localtime - offsetAt(localtime - offsetAt(localtime)),
      uptimeSeconds: uptime,
    }
  }),

  systemStatus: reading<SystemStatus>(async (router) => {
    const [{ memory = {}, load, uptime }, stat, neighbours] = await Promise.all([
      router.read<Info>('system', 'info'),
      router.readIfThere<{ data: string }>('file', 'read', { path: '/proc/stat' }),
      recent(router, 'neighbours', TERMINAL_COUNT_AGE_MS, () => readNeighbours(router)),
    ])
    const { total, free = 0, available = free } = memory
    return {
      cpuPercent: cpuPercent(router, stat?.data),
      memoryPercent: total && 100 - (100 * available) / total,
      loadAverage: listIn(load).map((value) => Math.round((100 * value) / LOAD_UNIT) / 100),
      terminalCount: new Set(neighbours.map(({ mac }) => mac)).size,
      uptimeSeconds: uptime,
    }
  }),

  systemLog: reading<SystemLogEntry[]>(async (router) => {
    const [{ log }, configs] = await Promise.all([
      router.read<{ log: { msg?: string; priority?: number; time?: number }[] }>('log', 'read', {
        // One more shows whether there are older ones.
        lines: LOG_LINES + 1,
        stream: false,
        oneshot: true,
      }),
      router.configs('system'),
    ])
    const timeZone = timeZoneIn(configs)
    const entries = listIn(log)
      .map(({ msg: text = '', priority = 0, time }): SystemLogEntry => {
        const date = time ? formatTime(time / 1000 + (zoneOffsetSeconds(timeZone, time / 1000) ?? 0)) : undefined
        return {
          date,
          text,
          type: NETWORK_TAGS.test(text) ? 'network' : priority < FIRST_OTHER_PRIORITY ? 'system' : 'other',
        }
      })
      .reverse()
    const oldest = entries[LOG_LINES - 1]
    if (oldest && entries.length > LOG_LINES) oldest.olderOmitted = true
    return entries.slice(0, LOG_LINES)
  }),

  reboot: command(async (router) => void (await router.send(['system', 'reboot']))),

  factoryReset: command(async (router) => {
    const { code } = await router.run('/sbin/firstboot', '-r', '-y')
    if (code) throw new DeviceError('rejected', { operation: 'firstboot', code: `${code}` })
  }),
}
