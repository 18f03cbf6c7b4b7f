import { isSameSubnet } from '../../../model/parsers/ip'
import { readFields } from '../fields'
import { bringsDefaultRoute, type Roles } from '../roles'
import { addSection, type Configs, itemsOf, named, OWN_PREFIX, ofType, textOf } from '../uci'
import { lanFields } from './network'

/** What the sections of a separate network are called. */
export interface SeparateNames {
  /** The interface, and the start of every section's name. */
  readonly id: string
  /** The firewall zone, and the bridge after `br-`. */
  readonly zone: string
  /** The start of its firewall rules' names. */
  readonly title: string
}

export const GUESTS: SeparateNames = { id: `${OWN_PREFIX}guest`, zone: 'visitors', title: 'Guest' }

const NETMASK = '255.255.255.0'

/** An address outside every configured network, and away from those that upstream routers like. */
function freeAddress({ network }: Configs): string | undefined {
  const taken = ofType(network, 'interface').map((section) => readFields(lanFields, section))
  return ['192.168.93.1', '192.168.94.1', '172.29.93.1', '10.93.93.1'].find(
    (candidate) =>
      !taken.some(({ address, netmask }) => address && isSameSubnet(candidate, address, netmask || NETMASK)),
  )
}

/** A subnet that reaches the internet, and of the router only DNS and DHCP. It gives the name of its zone. */
export function addSeparateNetwork(
  { id, zone, title }: SeparateNames,
  configs: Configs,
  { outerZones }: Roles,
): string {
  const { network, dhcp, firewall } = configs
  const device = `br-${zone}`
  addSection(network, 'interface', id, { proto: 'static', device, ipaddr: freeAddress(configs), netmask: NETMASK })
  addSection(network, 'device', `${id}_bridge`, { name: device, type: 'bridge', bridge_empty: '1' })
  addSection(dhcp, 'dhcp', id, { interface: id, start: '100', limit: '150', leasetime: '1h', dhcpv4: 'server' })

  const zoneNamed = (name: string) => ofType(firewall, 'zone').find((other) => textOf(other, 'name') === name)
  const src = zoneNamed(zone) ? id : zone
  addSection(firewall, 'zone', id, { name: src, network: [id], input: 'REJECT', output: 'ACCEPT', forward: 'REJECT' })
  for (const dest of outerZones) {
    // A further outer zone may be a tunnel to the owner's office.
    const hasUplink = itemsOf(zoneNamed(dest), 'network').some((name) => bringsDefaultRoute(named(network, name)))
    if (hasUplink || dest === outerZones[0]) addSection(firewall, 'forwarding', `${id}_out`, { src, dest })
  }
  const allow = { src, target: 'ACCEPT' }
  addSection(firewall, 'rule', `${id}_dns`, { name: `${title}-DNS`, ...allow, proto: ['tcp', 'udp'], dest_port: '53' })
  addSection(firewall, 'rule', `${id}_dhcp`, { name: `${title}-DHCP`, ...allow, proto: 'udp', dest_port: '67' })
  return src
}
