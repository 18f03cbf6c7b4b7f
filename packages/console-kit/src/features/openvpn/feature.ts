import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'openvpn',
  tabs: [
    {
      route: '/service/openvpn',
      section: 'service',
      order: 100,
      flag: 'srv.openvpn',
      title: 'screens.openvpn',
      component: './openvpn-settings#OpenVpnSettings',
      needs: ['openVpnClient', 'wanStatus'],
    },
  ],
  backends: { webapi: './webapi' },
})
