import { facesInternet, type Roles } from '../../../backends/openwrt/roles'
import {
  addSection,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  type Section,
  setItems,
  textOf,
} from '../../../backends/openwrt/uci'

// The router's scripts know these names too. An interface's name has at most 15 characters.

/** The interface to the provider. */
export const CLIENT = `${OWN_PREFIX}wg`
/** The server's interface, and its firewall rule. */
export const SERVER = `${OWN_PREFIX}wgs`
/** The section of the firewall's file from which the router's scripts learn what goes through the tunnel. */
export const ROUTING = `${OWN_PREFIX}wireguard`

export const flagOf = (isSet: unknown): string => (isSet ? '1' : '0')

export const sectionIn = (config: Section[], type: string, name: string): Section =>
  named(config, name) ?? addSection(config, type, name)

/** Puts an interface into a zone or, without one, takes it out of all. */
export function setZone(firewall: Section[], network: string, zoneName?: string): void {
  for (const zone of ofType(firewall, 'zone')) {
    const members = itemsOf(zone, 'network')
    const belongs = textOf(zone, 'name') === zoneName
    if (belongs !== members.includes(network))
      setItems(zone, 'network', belongs ? [...members, network] : members.filter((other) => other !== network))
  }
}

/** An access point routes nothing. */
export const ifRouting = <Place>(roles: Roles, place: Place): Place | false => facesInternet(roles) && place
