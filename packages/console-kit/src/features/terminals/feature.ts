import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'terminals',
  tabs: [
    {
      route: '/network/terminal',
      section: 'network',
      order: 80,
      flag: 'net.net_clients',
      title: 'screens.terminals',
      component: './terminal-list#TerminalList',
      needs: ['terminals'],
      search: { words: 'ARP MAC', message: 'search.terminals' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['firewall'], read: { ubus: { 'luci-rpc': ['getDHCPLeases'], iwinfo: ['assoclist'] } } },
})
