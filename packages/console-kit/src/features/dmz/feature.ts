import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'dmz',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/advanced/dmz_host',
      section: 'advanced',
      order: 20,
      flag: 'adv.adv_dmz',
      title: 'screens.dmz',
      component: './dmz-settings#DmzSettings',
      needs: ['dmz'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['firewall'] },
})
