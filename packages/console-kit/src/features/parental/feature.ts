import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'parental',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/advanced/parent',
      section: 'advanced',
      order: 70,
      flag: 'adv.adv_parent',
      title: 'screens.parental',
      component: './parental-settings#ParentalSettings',
      needs: ['parentalRules'],
      search: { message: 'search.parental' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  routerFiles: [{ path: '/usr/libexec/@PACKAGE@-summer-time', source: './router/summer-time.sh', isService: true }],
  rpcd: { uci: ['firewall'] },
})
