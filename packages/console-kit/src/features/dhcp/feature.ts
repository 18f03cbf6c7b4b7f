import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'dhcp',
  requires: ['neighbours', 'terminals'],
  tabs: [
    {
      route: '/network/dhcp',
      section: 'network',
      order: 60,
      flag: 'net.net_dhcp',
      title: 'screens.dhcp',
      component: './dhcp-settings#DhcpSettings',
      needs: ['dhcpServer'],
      search: { words: 'IP', message: 'search.dhcp' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: {
    uci: ['dhcp'],
    onlyReads: ['terminals'],
    read: { ubus: { 'luci-rpc': ['getDHCPLeases'] }, file: { '/var/etc/dnsmasq.conf.*': ['read'] } },
  },
})
