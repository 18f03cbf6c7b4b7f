import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'firewall',
  tabs: [
    {
      route: '/advanced/security',
      section: 'advanced',
      order: 10,
      flag: 'adv.adv_firewall_general',
      title: 'screens.firewall',
      component: './firewall-settings#FirewallSettings',
      needs: ['firewall'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['firewall'] },
})
