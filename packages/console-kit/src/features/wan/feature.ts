import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'wan',
  tabs: [
    {
      route: '/network/wan',
      section: 'network',
      order: 10,
      flag: 'net.net_wan',
      title: 'screens.wan',
      component: './wan-settings#WanSettings',
      needs: ['wanConnection'],
      search: { words: 'Internet PPPoE DNS', message: 'search.password' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['network'] },
})
