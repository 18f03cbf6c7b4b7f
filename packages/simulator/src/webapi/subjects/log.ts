import { localTime } from '../../local-time'
import { type Router, slot } from '../../router'
import { GET, type Operations } from '../operation'
import { timeSettings } from './time-settings'

const MAX_ENTRIES = 1000

const BOOT_LINES = [
  ['sys', 'system started'],
  ['other', 'watchdog: timeout set to 30 s'],
  ['net', 'interface lan is up'],
  ['net', 'radio0: access point enabled'],
  ['net', 'uplink is up'],
  ['sys', 'ntp: clock synchronised'],
]

const events = slot('events', (): { time: number; type: string; text: string }[] => [])

export function writeLog(router: Router, type: string, text: string): void {
  const entries = router.volatile(events)
  if (entries.push({ time: router.clock.now(), type, text }) > MAX_ENTRIES) entries.shift()
}

export const logOperations: Operations = {
  get_log_list: GET((router) => {
    const bootedAt = router.clock.now() - router.uptimeSeconds * 1000
    const boot = BOOT_LINES.map(([type, text], index) => ({ time: bootedAt + index * 500, type, text }))
    const renewals = Array.from({ length: Math.min(200, Math.floor(router.uptimeSeconds / 3600)) }, (_, hour) => ({
      time: bootedAt + (hour + 1) * 3_600_000,
      type: 'net',
      text: `dhcp: lease of terminal ${(hour % 6) + 1} renewed`,
    }))
    const format = localTime(router.stored(timeSettings).timezone)
    const lines = [...boot, ...renewals, ...router.volatile(events)]
      .sort((a, b) => b.time - a.time)
      .map(({ time, type, text }) => `${format(time)} ${type}:"${text}"`)
    return { data: lines.join('\n') }
  }),
}
