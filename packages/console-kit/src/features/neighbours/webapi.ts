import { joined, listing } from '../../backends/webapi/binding'
import { address, codec, mac } from '../../backends/webapi/codecs'
import { get } from '../../backends/webapi/operation'
import type { Neighbour } from '../../model/neighbours'

export const neighbours = joined(
  [
    listing<Neighbour>(get('get_arp'), { address: address('ipaddr'), mac: mac('macaddr') }, 'list'),
    listing<Neighbour>(get('get_dhcp_allocation'), {
      // dnsmasq writes "*" for a terminal that gave no name.
      name: codec('dhcp_host', (name) => (name === '*' ? null : name)),
      address: address('dhcp_ip'),
      mac: mac('dhcp_mac'),
    }),
  ],
  (arp = [], leases = []) =>
    [...new Map([...arp, ...leases].map((neighbour) => [neighbour.mac, neighbour])).values()].filter(
      // An ARP request that nobody answered leaves an entry of zeros.
      ({ mac }) => mac && mac !== '00:00:00:00:00:00',
    ),
)
