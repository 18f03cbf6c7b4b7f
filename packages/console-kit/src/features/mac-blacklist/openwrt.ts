import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { blockedIn, setBlocked } from '../../backends/openwrt/subjects/blacklist'
import type { MacBlacklist } from './model'

export const bindings: Subjects = {
  macBlacklist: settings<MacBlacklist, true>({
    configs: ['firewall'],
    // An access point only bridges its terminals' traffic.
    find: ({ firewall }, { isAccessPoint }) => !isAccessPoint && firewall.length > 0,
    read: (_, configs) => ({ macs: blockedIn(configs) }),
    write: (_, changes, configs) => changes.macs && setBlocked(configs, changes.macs),
  }),
}
