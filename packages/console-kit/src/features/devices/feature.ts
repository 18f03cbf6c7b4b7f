import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'devices',
  requires: ['terminals', 'mac-blacklist', 'parental', 'qos', 'speed-limits', 'nftables'],
  uses: ['staticLeases', 'dhcpLeases', 'portForwards'],
  tabs: [
    {
      route: '/network/devices',
      section: 'network',
      order: 75,
      flag: 'net.devices',
      title: 'devices.title',
      component: './device-list#DeviceList',
      needs: ['terminals'],
      search: { message: 'devices.keywords' },
    },
  ],
  cards: [{ id: 'devices', component: './devices-link#DevicesLink', first: true }],
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'nlbwmon', file: '/usr/sbin/nlbwmon', extra: true }],
  routerFiles: [
    { path: '/usr/libexec/console-nftables.d/pause.sh', source: './router/pause.sh' },
    { path: '/usr/libexec/console-nftables.d/seen.sh', source: './router/seen.sh' },
  ],
  rpcd: {
    uci: ['firewall'],
    read: {
      file: {
        '/usr/libexec/console-nftables state pause': ['exec'],
        '/usr/sbin/nft -j list set inet console_seen macs': ['exec'],
        '/usr/sbin/nlbw -c json -g mac': ['exec'],
      },
    },
  },
})
