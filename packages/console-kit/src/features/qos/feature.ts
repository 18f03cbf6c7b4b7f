import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'qos',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/network/qos',
      section: 'network',
      order: 90,
      flag: 'net.net_qos',
      title: 'screens.qos',
      component: './qos-settings#QosSettings',
      needs: ['qosRules'],
      search: { message: 'search.qos' },
    },
    {
      route: '/network/nat',
      section: 'network',
      order: 100,
      flag: 'net.net_accelerate',
      title: 'screens.nat',
      component: './nat-acceleration-settings#NatAccelerationSettings',
      needs: ['natAcceleration'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['firewall'] },
})
