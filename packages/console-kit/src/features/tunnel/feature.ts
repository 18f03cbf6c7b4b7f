import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'tunnel',
  tabs: [
    {
      route: '/service/vpn',
      section: 'service',
      order: 30,
      flag: 'srv.srv_client_pptp',
      title: 'screens.vpn',
      component: './tunnel-settings#VpnClientSettings',
      needs: ['vpnClient', 'wanStatus'],
    },
    {
      route: '/service/pptp',
      section: 'service',
      order: 80,
      flag: 'srv.pptp',
      title: 'screens.pptp',
      component: './tunnel-settings#PptpSettings',
      needs: ['pptpClient', 'wanStatus'],
      search: { words: 'VPN' },
    },
    {
      route: '/service/l2tp',
      section: 'service',
      order: 90,
      flag: 'srv.l2tp',
      title: 'screens.l2tp',
      component: './tunnel-settings#L2tpSettings',
      needs: ['l2tpClient', 'wanStatus'],
      search: { words: 'VPN' },
    },
  ],
  backends: { webapi: './webapi' },
  checks: './checks',
})
