import { testSaves } from '../../../test/openwrt-cases'
import { ntpConfig } from './model'

testSaves(ntpConfig, {
  default: [
    [{ secondaryServer: '' }, ['system.ntp.server=[0.openwrt.pool.ntp.org]']],
    [
      { serverEnabled: true, timeZone: 'JST-9' },
      ['system.@system().timezone=JST-9', 'system.@system().zonename=Asia/Tokyo', 'system.ntp.enable_server=1'],
    ],
  ],
  untidy: [
    [
      { primaryServer: 'a.example.net', clientEnabled: false },
      ['system.ntp.server=[a.example.net|ntp.example.org|192.0.2.123]', 'system.ntp.enabled=0'],
    ],
  ],
})
