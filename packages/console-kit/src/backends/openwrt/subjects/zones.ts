import type { Roles } from '../roles'
import { type Configs, itemsOf, ofType, type Section, setItems, textOf } from '../uci'

/** A zone names its members as interfaces or as devices. */
type MemberOption = 'network' | 'device'

function setMember(zone: Section, option: MemberOption, name: string, isIn: boolean): void {
  const members = itemsOf(zone, option)
  if (members.includes(name) !== isIn)
    setItems(zone, option, isIn ? [...members, name] : members.filter((member) => member !== name))
}

/** Puts an interface into one zone, and takes it out of the others. Without `zoneName`, it is then in none. */
export function setZone(firewall: Section[], network: string, zoneName?: string): void {
  for (const zone of ofType(firewall, 'zone')) setMember(zone, 'network', network, textOf(zone, 'name') === zoneName)
}

/**
 * Puts a link into the WAN's zone, or takes it out. There it is masqueraded and closed to the far side, and the rules
 * for guests, children and blocked terminals hold on it too.
 */
export function setInWanZone(
  { firewall }: Configs,
  { outerZones }: Roles,
  option: MemberOption,
  name: string,
  isIn: boolean,
): void {
  const zone = ofType(firewall, 'zone').find((other) => textOf(other, 'name') === outerZones[0])
  if (zone) setMember(zone, option, name, isIn)
}
