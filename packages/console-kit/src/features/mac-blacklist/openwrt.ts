import { settings } from '../../backends/openwrt/editable'
import type { Subjects } from '../../backends/openwrt/subject'
import { blockedIn, setBlocked } from '../../backends/openwrt/subjects/blacklist'
import type { MacBlacklist } from './model'

export const bindings: Subjects = {
  macBlacklist: settings<MacBlacklist, true>({
    configs: ['firewall'],
    find: ({ firewall }) => firewall.length > 0,
    read: (_, configs) => ({ macs: blockedIn(configs) }),
    write: (_, changes, configs) => changes.macs && setBlocked(configs, changes.macs),
  }),
}
