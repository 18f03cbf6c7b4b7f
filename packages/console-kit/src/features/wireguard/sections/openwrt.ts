import { facesInternet, type Roles } from '../../../backends/openwrt/roles'
import { OWN_PREFIX } from '../../../backends/openwrt/uci'

// The router's scripts know these names too. An interface's name has at most 15 characters.

/** The interface to the provider. */
export const CLIENT = `${OWN_PREFIX}wg`
/** The server's interface, and its firewall rule. */
export const SERVER = `${OWN_PREFIX}wgs`
/** The section of the firewall's file from which the router's scripts learn what goes through the tunnel. */
export const ROUTING = `${OWN_PREFIX}wireguard`

/** An access point routes nothing. */
export const ifRouting = <Place>(roles: Roles, place: Place): Place | false => facesInternet(roles) && place
