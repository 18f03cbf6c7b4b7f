import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'ipv6',
  tabs: [
    {
      route: '/network/ipv6',
      section: 'network',
      order: 50,
      flag: 'net.net_ipv6',
      title: 'screens.ipv6',
      component: './ipv6-settings#Ipv6Settings',
      needs: ['ipv6Network'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['network', 'dhcp', 'firewall'] },
})
