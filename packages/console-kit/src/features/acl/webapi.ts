import type { Bindings } from '../../backends/webapi/binding'
import { choice, flag, numeric, portRange, text } from '../../backends/webapi/codecs'
import { collection, settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { AclRule } from './model'

export const bindings: Bindings = {
  aclRules: collection<AclRule>({
    read: get('get_acl_rule'),
    write: post('set_acl_rule', 'assumed'),
    fields: {
      enabled: flag('enabled'),
      priority: numeric('priority'),
      action: choice('target', { accept: 'ACCEPT', reject: 'REJECT', drop: 'DROP' }),
      protocol: choice('proto', { all: 'all', 'tcp+udp': 'tcp+udp|tcpudp|tcp udp', tcp: 'tcp', udp: 'udp' }),
      direction: choice('data_flow', { input: 'input', forward: 'forward' }),
      sourceAddress: text('src_ip'),
      sourcePort: portRange('src_port'),
      targetAddress: text('dest_ip'),
      targetPort: portRange('dest_port'),
    },
  }),

  aclSwitch: settings<{ enabled: boolean }>({
    read: get('get_acl_status'),
    write: post('set_acl_status', 'assumed'),
    fields: { enabled: flag('acl_enabled') },
  }),
}
