import { account } from '../../../features/account/openwrt'
import { acl } from '../../../features/acl/openwrt'
import { cellular } from '../../../features/cellular/openwrt'
import { system } from '../../../features/dashboard/openwrt'
import { dhcp } from '../../../features/dhcp/openwrt'
import { diagnostics } from '../../../features/diagnostics/openwrt'
import { dmz } from '../../../features/dmz/openwrt'
import { domainFilter } from '../../../features/domain-filter/openwrt'
import { firewall } from '../../../features/firewall/openwrt'
import { guestWifi } from '../../../features/guest-wifi/openwrt'
import { ipv6 } from '../../../features/ipv6/openwrt'
import { blacklist } from '../../../features/mac-blacklist/openwrt'
import { parental } from '../../../features/parental/openwrt'
import { portForwards } from '../../../features/port-forwards/openwrt'
import { radios } from '../../../features/survey/openwrt'
import { terminals } from '../../../features/terminals/openwrt'
import { time } from '../../../features/time/openwrt'
import { timedRestart } from '../../../features/timed-restart/openwrt'
import { archives } from '../../../features/upgrade/openwrt'
import { network } from '../../../features/wan/openwrt'
import { wifi } from '../../../features/wifi/openwrt'
import type { Subjects } from '../subject'
import { interfaces } from './interfaces'

/** Everything that the back end serves, by resource id. */
export const subjects: Subjects = {
  ...account,
  ...acl,
  ...archives,
  ...blacklist,
  ...cellular,
  ...dhcp,
  ...diagnostics,
  ...dmz,
  ...domainFilter,
  ...firewall,
  ...guestWifi,
  ...interfaces,
  ...ipv6,
  ...network,
  ...parental,
  ...portForwards,
  ...radios,
  ...system,
  ...terminals,
  ...time,
  ...timedRestart,
  ...wifi,
}
