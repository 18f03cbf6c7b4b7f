import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'sqm',
  requires: ['qos'],
  tabs: [
    {
      route: '/network/sqm',
      section: 'network',
      order: 95,
      flag: 'net.sqm',
      title: 'sqm.title',
      component: './sqm-settings#SqmSettings',
      needs: ['smartQueue', 'wanStatus'],
      search: { words: 'SQM CAKE Bufferbloat Ping' },
    },
  ],
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'sqm-scripts', file: '/usr/lib/sqm/run.sh' }],
  rpcd: {
    uci: ['sqm'],
    read: { ubus: { file: ['stat'] }, file: { '/usr/lib/sqm/run.sh': ['list'], '/var/run/sqm/*.state': ['list'] } },
  },
})
