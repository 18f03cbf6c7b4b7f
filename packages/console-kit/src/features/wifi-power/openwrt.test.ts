import { testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { wifiPower } from './model'

testUntidyReading(wifiPower, { level: '17 / 20 dBm' })

testSaves(wifiPower, {
  default: [[{ level: 'low' }, ['wireless.radio0.txpower=10', 'wireless.radio1.txpower=13']]],
  untidy: [[{ level: 'high' }, ['-wireless.radio0.txpower']]],
})
