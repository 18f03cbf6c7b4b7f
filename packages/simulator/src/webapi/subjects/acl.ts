import { slot } from '../../router'
import { among, between, bit, hostName, ipv4OrCidr, orEmpty, portRange } from '../checks'
import { GET, type Operations, POST, saving, savingRow } from '../operation'

type Rule = Record<
  'name' | 'enabled' | 'priority' | 'target' | 'proto' | 'data_flow' | 'src_ip' | 'src_port' | 'dest_ip' | 'dest_port',
  string
>

const rules = slot('aclRules', (): Rule[] => [])
const status = slot('aclStatus', () => ({ acl_enabled: '1' }))
const urlFilter = slot('urlFilter', () => ({ enabled: '0', urls: [] as string[] }))

export const aclOperations: Operations = {
  get_acl_status: GET((router) => router.stored(status)),
  set_acl_status: POST(saving(status, { acl_enabled: bit })),
  get_acl_rule: GET((router) => ({ data: router.stored(rules) })),
  set_acl_rule: POST(
    savingRow(rules, {
      enabled: bit,
      priority: between(0, 999),
      target: among('ACCEPT', 'REJECT', 'DROP'),
      proto: among('all', 'tcp+udp', 'tcp', 'udp'),
      data_flow: among('input', 'forward'),
      src_ip: orEmpty(ipv4OrCidr),
      src_port: orEmpty(portRange),
      dest_ip: orEmpty(ipv4OrCidr),
      dest_port: orEmpty(portRange),
    }),
  ),
  get_url_filter: GET((router) => router.stored(urlFilter)),
  set_url_filter: POST(saving(urlFilter, { enabled: bit, urls: [hostName] })),
}
