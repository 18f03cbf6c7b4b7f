import { testSaves } from '../../../test/openwrt-cases'
import { cellularConnection } from './model'

testSaves(cellularConnection, {
  default: [
    [
      { username: 'web', password: 'web', cellularFirst: true },
      ['network.wan.metric=20', 'network.wwan.username=web', 'network.wwan.password=web', 'network.wwan.auth=both'],
    ],
  ],
  untidy: [[{ apn: 'other' }, ['network.wwan.apn=other']]],
})
