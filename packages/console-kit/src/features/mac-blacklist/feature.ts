import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'mac-blacklist',
  requires: ['neighbours', 'terminals'],
  tabs: [
    {
      route: '/advanced/black_list',
      section: 'advanced',
      order: 50,
      flag: 'adv.black_list',
      title: 'screens.blacklist',
      component: './mac-blacklist-settings#MacBlacklistSettings',
      needs: ['macBlacklist'],
      search: { words: 'MAC', message: 'search.block' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['firewall'] },
})
