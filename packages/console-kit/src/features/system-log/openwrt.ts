import { listIn } from '../../backends/openwrt/rpc'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { timeZoneIn } from '../../backends/openwrt/subjects/time-zone'
import { formatTime } from '../../model/format'
import { zoneOffsetSeconds } from '../../model/time-zone'
import type { SystemLogEntry } from './model'

const LOG_LINES = 2000
const NETWORK_TAGS = /^(netifd|dnsmasq|odhcp|udhcpc|hostapd|wpa_supplicant|pppd|firewall|ModemManager)/
// Facilities 0 to 4: kernel, user, mail, daemon and auth.
const FIRST_OTHER_PRIORITY = 5 << 3

export const bindings: Subjects = {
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
}
