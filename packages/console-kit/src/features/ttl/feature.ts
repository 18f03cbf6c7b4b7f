import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'ttl',
  tabs: [
    {
      route: '/network/ttl',
      section: 'network',
      order: 120,
      flag: 'net.ttl',
      title: 'screens.ttl',
      component: './ttl-settings#TtlSettings',
      needs: ['fixedTtl'],
    },
  ],
  backends: { webapi: './webapi' },
})
