import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'acl',
  requires: ['neighbours', 'domain-filter'],
  tabs: [
    {
      route: '/advanced/acl',
      section: 'advanced',
      order: 80,
      flag: 'adv.adv_acl',
      title: 'screens.acl',
      component: './acl-settings#AclSettings',
      needs: ['aclRules'],
      search: { message: 'search.acl' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['firewall'] },
})
