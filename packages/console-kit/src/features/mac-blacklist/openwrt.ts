import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { blockedIn, setBlocked } from '../../backends/openwrt/subjects/blacklist'
import { blockedOrPaused, readTimedPauses, withoutPaused } from '../../backends/openwrt/subjects/timed-pauses'
import { HAS_DEVICES } from '../../host/brand-options'
import type { MacBlacklist } from './model'

export const bindings: Subjects = {
  macBlacklist: settings<MacBlacklist, true, Record<string, number>>({
    configs: ['firewall'],
    // An access point only bridges its terminals' traffic.
    find: ({ firewall }, { isAccessPoint }) => !isAccessPoint && firewall.length > 0,
    ...(HAS_DEVICES && { load: readTimedPauses }),
    read: (_, configs, pauses) => ({ macs: HAS_DEVICES ? blockedOrPaused(configs, pauses) : blockedIn(configs) }),
    write: (_, changes, configs, pauses) =>
      changes.macs && setBlocked(configs, HAS_DEVICES ? withoutPaused(configs, changes.macs, pauses) : changes.macs),
    // Those that end by themselves come last.
    ...(HAS_DEVICES && { normalizes: ['macs'] }),
  }),
}
