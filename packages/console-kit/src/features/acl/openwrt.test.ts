import { testEditedRow, testNewRow, testReadOnlyRule, testRefusedRow } from '../../../test/openwrt-cases'
import { aclRules } from './model'

testNewRow(aclRules, { targetAddress: '192.0.2.0/24', targetPort: '80:90' }, [
  'rule=rule',
  'rule.src=*',
  'rule.target=REJECT',
  'rule.proto=[tcp|udp]',
  'rule.dest=*',
  'rule.dest_ip=192.0.2.0/24',
  'rule.dest_port=80-90',
])

testEditedRow(aclRules, { targetPort: '23' }, { protocol: 'tcp+udp', enabled: false }, [
  'firewall.@rule(No telnet).proto=[tcp|udp]',
  'firewall.@rule(No telnet).enabled=0',
])

testRefusedRow(aclRules, { action: 'accept', targetPort: '443' }, { sourceAddress: { code: 'required' } })

testReadOnlyRule(aclRules, { from: "list proto 'tcp'", to: "option proto 'all'", name: 'name=No telnet' })
