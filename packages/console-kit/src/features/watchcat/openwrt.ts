import { settings } from '../../backends/openwrt/editable'
import { setServers } from '../../backends/openwrt/fields'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { requireInstalled } from '../../backends/openwrt/subjects/installed'
import {
  addSection,
  itemsOf,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { Watchdog } from '../watchdog/model'

const ARMED = 'watchcat'
// watchcat has no switch, but passes over a section of another type, which so keeps its hosts.
const PARKED = `${OWN_PREFIX}parked`

const ACTIONS: Partial<Record<string, Watchdog['action']>> = {
  ping_reboot: 'reboot',
  ping: 'reboot',
  restart_iface: 'restart-network',
}
const UNIT_SECONDS: Partial<Record<string, number>> = { m: 60, h: 3600, d: 86_400 }
const USUAL_INTERVAL_SECONDS = 60
const STOCK_PERIOD = '6h'
const MISSED_CHECKS = 5
// After a reboot, the owner needs time to undo a mistake.
const MIN_PERIOD_SECONDS = 300

const actionOf = (section: Section) => ACTIONS[textOf(section, 'mode') || 'ping_reboot']

function secondsOf(section: Section | undefined, option: string, fallback: number): number {
  const time = textOf(section, option)
  return Number.parseInt(time, 10) * (UNIT_SECONDS[time.slice(-1)] ?? 1) || fallback
}

const intervalOf = (section?: Section) => secondsOf(section, 'pingperiod', USUAL_INTERVAL_SECONDS)

/** How long no host may answer before watchcat acts. */
const periodOf = (section?: Section) => secondsOf(section, 'period', 120)

/** Timed reboots and the owner's scripts are not this page's. */
const armedIn = (config: Section[]) => ofType(config, ARMED).filter(actionOf)

const shownIn = (config: Section[]): Section | undefined => armedIn(config)[0] ?? ofType(config, PARKED)[0]

/** A section cannot change its type, so another takes its place. */
function retype(config: Section[], section: Section, type: string): void {
  addSection(config, type, type === ARMED ? `${OWN_PREFIX}watchdog` : PARKED, section.options, section)
  removeSection(config, section)
}

export const bindings: Subjects = {
  watchdog: settings<Watchdog, Section[]>({
    configs: ['watchcat'],
    find: ({ watchcat }) => watchcat,
    load: (router) => requireInstalled(router, '/usr/bin/watchcat.sh'),
    read(config) {
      const section = shownIn(config)
      const isArmed = section?.type === ARMED
      const [primaryHost = isArmed ? '8.8.8.8' : '', secondaryHost = ''] = itemsOf(section, 'pinghosts')
      const action = isArmed ? actionOf(section) : 'none'
      return { primaryHost, secondaryHost, intervalSeconds: intervalOf(section), action }
    },
    write(config, { primaryHost, secondaryHost, intervalSeconds, action }) {
      const section = shownIn(config) ?? addSection(config, PARKED, PARKED)
      const arms = action && action !== 'none'
      // watchcat's own first host is not in the file, and would be lost beside a second.
      if (section.type === ARMED && !section.options.pinghosts) setOption(section, 'pinghosts', '8.8.8.8')
      setServers(section, 'pinghosts', [primaryHost, secondaryHost], 'primaryHost')
      if (intervalSeconds) setOption(section, 'pingperiod', `${intervalSeconds}`)
      if (arms) setOption(section, 'mode', action === 'reboot' ? 'ping_reboot' : 'restart_iface')

      const least = Math.max(MISSED_CHECKS * intervalOf(section), MIN_PERIOD_SECONDS)
      const isOwnersPeriod = periodOf(section) >= least && textOf(section, 'period') !== STOCK_PERIOD
      const isFollowing = textOf(section, 'period') === textOf(section, `${OWN_PREFIX}period`)
      if ((arms || intervalSeconds) && (isFollowing || !isOwnersPeriod))
        for (const option of ['period', `${OWN_PREFIX}period`]) setOption(section, option, `${least}`)

      if (action === 'none') for (const armed of armedIn(config)) retype(config, armed, PARKED)
      else if (arms && section.type === PARKED) retype(config, section, ARMED)
    },
  }),

  watchdogProcess: reading(async (router) => {
    const [{ watchcat = [] }, scripts] = await Promise.all([
      router.configs('watchcat'),
      router.read<{ watchcat: { running?: boolean } }>('rc', 'list', { name: 'watchcat' }),
    ])
    return { isRunning: !!scripts.watchcat?.running, actsAfterSeconds: periodOf(shownIn(watchcat)) }
  }),
}
