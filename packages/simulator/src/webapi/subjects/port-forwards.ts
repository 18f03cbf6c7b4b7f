import { slot } from '../../router'
import { among, bit, ipv4, orEmpty, portRange } from '../checks'
import { GET, type Operations, POST, savingRow } from '../operation'

type Redirect = Record<'name' | 'enabled' | 'proto' | 'src' | 'src_dport' | 'dest' | 'dest_ip' | 'dest_port', string>

const ZONES = ['wan', 'lan', 'vpn']

const redirects = slot('redirects', (): Redirect[] => [])

export const portForwardOperations: Operations = {
  get_redirect_dnat: GET((router) => ({ data: router.stored(redirects), zone_list: ZONES })),
  // Like a real firewall, it takes overlapping rules without complaint.
  set_redirect_dnat: POST(
    savingRow(redirects, {
      enabled: bit,
      proto: among('tcp+udp', 'tcp', 'udp'),
      src: among(...ZONES),
      src_dport: portRange,
      dest: among(...ZONES),
      dest_ip: ipv4,
      dest_port: orEmpty(portRange),
    }),
  ),
}
