import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'mesh',
  tabs: [
    {
      route: '/wifi/wifison',
      section: 'wifi',
      order: 60,
      flag: 'wifi.wifison',
      title: 'screens.mesh',
      component: './mesh-settings#MeshSettings',
      needs: ['meshNodes'],
    },
  ],
  backends: { webapi: './webapi' },
  checks: './checks',
})
