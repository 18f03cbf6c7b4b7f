import { defineFeature } from '../../manifest/feature'

/** The card on Home, and the router script that the tunnels share. Every role reads this, so it holds no secret. */
export default defineFeature({
  id: 'vpn',
  cards: [{ id: 'vpn', component: './vpn-card#VpnCard', wide: true, first: true, lazy: true }],
  backends: { openwrt: './openwrt' },
  routerFiles: [{ path: '/usr/libexec/console-vpn', source: './router/console-vpn.sh' }],
  rpcd: { read: { file: { '/usr/libexec/console-vpn state': ['exec'] } } },
})
