import type { Bindings } from '../../backends/webapi/binding'
import { address, codec, flag, mac, numeric, text } from '../../backends/webapi/codecs'
import { collection, settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import { dhcpLeases } from '../../backends/webapi/subjects/leases'
import { leaseToSeconds, secondsToLease } from './lease'
import type { DhcpServer, StaticLease } from './model'

export const bindings: Bindings = {
  dhcpServer: settings<DhcpServer>({
    read: get('get_dhcp_config'),
    write: get('set_dhcp_config', 'reported', {
      refusals: { '-4': ['poolEnd', 'poolRefused'], '-6': ['poolEnd', 'rangeOrder'] },
    }),
    fields: {
      enabled: flag('dhcp_enabled'),
      poolPrefix: codec('dhcp_head', (head) => head.replace(/\.$/, '')),
      poolStart: numeric('dhcp_start'),
      poolEnd: numeric('dhcp_end'),
      leaseTime: codec(
        'dhcp_lease',
        (lease) => (/^\d+$/.test(lease) ? secondsToLease(Number(lease)) : lease),
        (lease) => `${leaseToSeconds(lease)}`,
      ),
      extraOption: text('dhcp_option'),
    },
  }),

  staticLeases: collection<StaticLease>({
    read: get('get_static_dhcp'),
    write: post('set_static_dhcp', 'assumed', { fixed: { leasetime: '' } }),
    key: 'mac',
    remove: [post('delete_static_dhcp'), (key) => ({ maclist: [key] })],
    fields: { name: text('name'), mac: mac('mac'), address: address('ip') },
  }),

  dhcpLeases,
}
