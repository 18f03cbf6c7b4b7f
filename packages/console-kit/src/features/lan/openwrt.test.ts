import { testSaves } from '../../../test/openwrt-cases'
import { lanNetwork } from './model'

testSaves(lanNetwork, {
  default: [
    [
      { address: '192.168.8.1', netmask: '255.255.0.0' },
      ['network.lan.ipaddr=192.168.8.1', 'network.lan.netmask=255.255.0.0'],
    ],
  ],
  untidy: [
    [{ address: '192.168.8.1', netmask: '255.255.254.0' }, ['network.lan.ipaddr=[192.168.8.1/23|192.168.93.1/24]']],
  ],
})
