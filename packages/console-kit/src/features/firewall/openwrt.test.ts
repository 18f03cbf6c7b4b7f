import { expect } from 'vitest'
import { testSaves } from '../../../test/openwrt-cases'
import { firewall } from './model'

testSaves(firewall, {
  default: [
    [
      { synFloodProtection: false, wanPingBlocked: true },
      [
        'firewall.@defaults().syn_flood=0',
        'firewall.@rule(Allow-Ping).enabled=0',
        expect.stringMatching(/Allow-ICMPv6-Input\)\.icmp_type=\[echo-reply\|/),
      ],
    ],
  ],
  untidy: [[{ synFloodProtection: false }, ['firewall.@defaults().synflood_protect=0']]],
})
