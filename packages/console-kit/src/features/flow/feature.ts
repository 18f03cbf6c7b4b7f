import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'flow',
  tabs: [
    {
      route: '/system/flow',
      section: 'system',
      order: 60,
      flag: 'mgnt.flow_info',
      title: 'screens.flow',
      component: './flow-statistics#FlowStatistics',
      needs: ['wanStatus'],
      isExtra: true,
      search: { message: 'search.traffic' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
})
