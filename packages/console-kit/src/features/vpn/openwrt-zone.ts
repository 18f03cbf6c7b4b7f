import type { Roles } from '../../backends/openwrt/roles'
import { type Configs, itemsOf, ofType, setItems, textOf } from '../../backends/openwrt/uci'

/**
 * Puts a tunnel into the WAN's zone, or takes it out. There it is masqueraded and closed to the far side, and the rules
 * for guests, children and blocked terminals hold in it too.
 */
export function setInWanZone(
  { firewall }: Configs,
  { outerZones }: Roles,
  option: 'network' | 'device',
  name: string,
  isIn: boolean,
): void {
  const zone = ofType(firewall, 'zone').find((other) => textOf(other, 'name') === outerZones[0])
  const members = itemsOf(zone, option)
  if (zone && members.includes(name) !== isIn)
    setItems(zone, option, isIn ? [...members, name] : members.filter((member) => member !== name))
}
