import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'static-routes',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/network/router',
      section: 'network',
      order: 70,
      flag: 'net.net_static_router',
      title: 'screens.routes',
      component: './static-route-settings#StaticRouteSettings',
      needs: ['staticRoutes'],
      isExtra: true,
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['network'] },
})
