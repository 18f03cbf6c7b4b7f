import { localTime } from '../../local-time'
import type { Machine } from '../machine'
import { isTrue, optionOf } from '../uci-file'
import type { RouterPackage } from './router-package'

const SCRIPT = '/usr/libexec/console-usage'
const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS
const COUNTED_DAYS = 100
/** Megabytes that the household receives in each hour of a usual day. It sends an eighth of that. */
const USUAL_DAY = [9, 4, 2, 2, 2, 4, 12, 30, 26, 18, 20, 24, 34, 28, 22, 26, 38, 52, 70, 96, 118, 104, 62, 24]

const dateOf = (moment: number) => new Date(moment).toISOString().slice(0, 10)

function meteredUplink(machine: Machine): string {
  const interfaces = machine.running('network', 'interface')
  const speaking = (protocols: RegExp) => interfaces.find((section) => protocols.test(optionOf(section, 'proto')))
  const wan = interfaces.find(({ name }) => /^wan$/i.test(name))
  return (speaking(/^(qmi|mbim|ncm|3g|modemmanager)$/) ?? wan ?? speaking(/^(dhcp|pppoe)$/))?.name ?? ''
}

/** The script's report, for a household with the same habits every week. Moments are local time, taken as UTC. */
function report(machine: Machine): object {
  const [plan] = machine.running('firewall', 'console_usage')
  const zone = optionOf(machine.running('system', 'system')[0], 'timezone')
  const now = Date.parse(`${localTime(zone)(machine.now).replace(' ', 'T')}Z`)
  const today = now - (now % DAY_MS)
  const countedSince = today - COUNTED_DAYS * DAY_MS

  function volume(name: string, from: number, before: number) {
    let rx = 0
    for (let hour = Math.max(from, countedSince); hour < Math.min(before, now); hour += HOUR_MS) {
      const weight = 5 + ((Math.floor(hour / DAY_MS) * 5) % 7)
      rx += (USUAL_DAY[(hour / HOUR_MS) % 24] ?? 0) * weight * 2 ** 17
    }
    return { name, rx, tx: rx / 8 }
  }
  const bothWays = (from: number, before: number) => volume('', from, before).rx * 1.125
  const latest = (count: number, lengthMs: number, nameOf: (moment: number) => string) =>
    Array.from({ length: count }, (_, index) => now - (now % lengthMs) - (count - 1 - index) * lengthMs).map((from) =>
      volume(nameOf(from), from, from + lengthMs),
    )

  const [year, month] = [new Date(now).getUTCFullYear(), new Date(now).getUTCMonth()]
  const startDay = Number(optionOf(plan, 'start_day')) || 1
  const starts = [-6, -5, -4, -3, -2, -1, 0, 1].map((ahead) =>
    Math.min(Date.UTC(year, month + ahead, startDay), Date.UTC(year, month + ahead + 1, 0)),
  )
  const periods = starts
    .map((from, index) => [from, starts[index + 1] ?? 0] as const)
    .filter(([from, before]) => from <= now && before > countedSince)
  const [start = 0, end = 0] = periods.at(-1) ?? []

  const uplink = optionOf(plan, 'uplink') || meteredUplink(machine)
  const isCorrected = optionOf(plan, 'corrected') === `${uplink} ${dateOf(start)}`
  const countedBytes = bothWays(start, end)
  const correctedBytes = Math.max(0, countedBytes + (isCorrected ? Number(optionOf(plan, 'correction')) : 0))
  const allowanceBytes = Math.floor(Number(optionOf(plan, 'allowance')) * 2 ** 30) || undefined
  return {
    hours: latest(24, HOUR_MS, (moment) => new Date(moment).toISOString().slice(11, 16)),
    days: latest(31, DAY_MS, dateOf),
    periods: periods.map(([from, before]) => volume(dateOf(from), from, before)),
    period: {
      uplink,
      start: dateOf(start),
      nextStart: dateOf(end),
      countedBytes,
      correctedBytes,
      forecastBytes: Math.round(correctedBytes + (bothWays(today - 7 * DAY_MS, today) * (end - now)) / (7 * DAY_MS)),
      allowanceBytes,
      isCutOff: isTrue(plan, 'cut_off') && correctedBytes >= (allowanceBytes ?? Infinity),
    },
  }
}

/** vnstat, and the console's script that keeps a ledger from it. Its plan also needs `console-nftables`. */
export const usage: RouterPackage = {
  files: { '/usr/sbin/vnstatd': 'ELF', [SCRIPT]: '#!/bin/sh\n' },
  objects: {},
  programs: { [SCRIPT]: (_, machine) => ({ stdout: `${JSON.stringify(report(machine))}\n` }) },
}
