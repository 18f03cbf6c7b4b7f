import type { DhcpLease } from '../../../model/neighbours'
import { listing } from '../binding'
import { address, codec, mac, numeric } from '../codecs'
import { get } from '../operation'

export const dhcpLeases = listing<DhcpLease>(get('get_dhcp_allocation'), {
  // dnsmasq writes "*" for a terminal that gave no name.
  name: codec('dhcp_host', (name) => (name === '*' ? null : name)),
  address: address('dhcp_ip'),
  mac: mac('dhcp_mac'),
  remainingSeconds: numeric('dhcp_remain_lease'),
})
