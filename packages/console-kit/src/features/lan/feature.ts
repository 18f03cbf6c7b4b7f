import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'lan',
  tabs: [
    {
      route: '/network/lan',
      section: 'network',
      order: 40,
      flag: 'net.net_lan',
      title: 'screens.lan',
      component: './lan-settings#LanSettings',
      needs: ['lanNetwork'],
      search: { words: 'IP' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['network'], read: { uci: ['dhcp'] } },
})
