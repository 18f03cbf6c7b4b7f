import { type Bindings, joined, listing } from '../../backends/webapi/binding'
import { address, mac } from '../../backends/webapi/codecs'
import { get } from '../../backends/webapi/operation'
import { dhcpLeases } from '../../backends/webapi/subjects/leases'
import type { Neighbour } from '../../model/neighbours'

export const bindings: Bindings = {
  neighbours: joined(
    [listing<Neighbour>(get('get_arp'), { address: address('ipaddr'), mac: mac('macaddr') }, 'list'), dhcpLeases],
    (arp = [], leases = []) =>
      [...new Map([...arp, ...leases].map((neighbour) => [neighbour.mac, neighbour])).values()].filter(
        // An ARP request that nobody answered leaves an entry of zeros.
        ({ mac }) => mac && mac !== '00:00:00:00:00:00',
      ),
  ),
}
