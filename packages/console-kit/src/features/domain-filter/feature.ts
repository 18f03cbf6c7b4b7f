import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'domain-filter',
  tabs: [
    {
      route: '/advanced/url_filter',
      section: 'advanced',
      order: 90,
      flag: 'adv.url_filter',
      title: 'screens.urlFilter',
      component: './domain-filter-settings#DomainFilterSettings',
      needs: ['domainFilter'],
      search: { message: 'search.block' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['dhcp'] },
})
