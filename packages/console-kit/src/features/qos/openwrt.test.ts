import { testSaves } from '../../../test/openwrt-cases'
import { natAcceleration } from './model'

testSaves(natAcceleration, {
  default: [[{ enabled: true }, ['firewall.@defaults().flow_offloading=1']]],
})
