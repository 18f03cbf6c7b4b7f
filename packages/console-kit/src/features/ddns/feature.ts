import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'ddns',
  tabs: [
    {
      route: '/advanced/ddns',
      section: 'advanced',
      order: 30,
      flag: 'adv.adv_ddns',
      title: 'screens.ddns',
      component: './ddns-settings#DdnsSettings',
      needs: ['ddns', 'wanStatus'],
      search: { words: 'DDNS' },
    },
  ],
  backends: { webapi: './webapi' },
})
