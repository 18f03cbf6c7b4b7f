import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'failover',
  requires: ['uplink-health', 'nftables'],
  tabs: [
    {
      route: '/network/uplinks',
      section: 'network',
      order: 38,
      flag: 'net.uplinks',
      title: 'failover.title',
      component: './failover-settings#FailoverSettings',
      needs: ['failover', 'wanStatus'],
      search: { words: 'failover mwan3 backup' },
    },
  ],
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'mwan3', file: '/usr/sbin/mwan3track' }],
  routerFiles: [
    { path: '/usr/libexec/console-nftables.d/failover.sh', source: './router/dead-ipv6.sh' },
    { path: '/etc/hotplug.d/iface/90-console-failover', source: './router/hotplug.sh' },
  ],
  rpcd: { uci: ['mwan3', 'network'] },
})
