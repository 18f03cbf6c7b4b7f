import type { Subjects } from '../subject'
import { account } from './account'
import { acl } from './acl'
import { archives } from './archives'
import { blacklist } from './blacklist'
import { cellular } from './cellular'
import { dhcp } from './dhcp'
import { diagnostics } from './diagnostics'
import { dmz } from './dmz'
import { domainFilter } from './domain-filter'
import { firewall } from './firewall'
import { guestWifi } from './guest-wifi'
import { interfaces } from './interfaces'
import { ipv6 } from './ipv6'
import { network } from './network'
import { parental } from './parental'
import { portForwards } from './port-forwards'
import { radios } from './radios'
import { system } from './system'
import { terminals } from './terminals'
import { time } from './time'
import { timedRestart } from './timed-restart'
import { wifi } from './wifi'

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
