import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'captive-portal',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/service/certification',
      section: 'service',
      order: 40,
      flag: 'srv.srv_client_l2tp',
      title: 'screens.portal',
      component: './captive-portal-settings#CaptivePortalSettings',
      needs: ['captivePortal'],
      search: { words: 'Portal Hotspot' },
    },
  ],
  backends: { webapi: './webapi' },
})
