import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'port-forwards',
  requires: ['static-routes', 'neighbours'],
  tabs: [
    {
      route: '/advanced/dispatch',
      section: 'advanced',
      order: 40,
      flag: 'adv.adv_router_nat',
      title: 'screens.portForwarding',
      component: './port-forward-settings#PortForwardSettings',
      needs: ['portForwards'],
      search: { words: 'NAT' },
    },
    {
      route: '/service/dispatch',
      section: 'service',
      order: 110,
      flag: 'srv.srv_dispatch',
      title: 'screens.portForwarding',
      component: './port-forward-settings#PortForwardSettings',
      needs: ['portForwards'],
      search: { words: 'NAT' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['firewall'], onlyReads: ['static-routes'] },
})
