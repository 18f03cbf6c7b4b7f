import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'usage',
  requires: ['nftables'],
  tabs: [
    {
      route: '/network/usage',
      section: 'network',
      order: 36,
      flag: 'net.usage',
      title: 'usage.title',
      component: './data-usage#DataUsage',
      needs: ['usageCounts', 'wanStatus'],
      search: { words: 'GB', message: 'usage.plan' },
    },
  ],
  cards: [{ id: 'usage', component: './usage-warning#UsageWarning', wide: true, first: true, lazy: true }],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  packages: [{ name: 'vnstat2', file: '/usr/sbin/vnstatd' }],
  routerFiles: [
    { path: '/usr/libexec/console-usage', source: './router/console-usage.sh', isService: true },
    { path: '/usr/libexec/console-usage.d/ledger.awk', source: './router/ledger.awk' },
    { path: '/usr/libexec/console-usage.d/vnstat.conf', source: './router/vnstat.conf' },
    { path: '/usr/libexec/console-nftables.d/usage.sh', source: './router/cut-off.sh' },
    { path: '/etc/init.d/console-usage', source: './router/init.sh' },
    { path: '/etc/hotplug.d/ntp/90-console-usage', source: './router/ntp-hotplug.sh' },
    { path: '/lib/upgrade/keep.d/console-usage-ledger', source: './router/keep.txt' },
  ],
  rpcd: {
    uci: ['firewall'],
    read: {
      ubus: { file: ['stat'] },
      file: {
        '/usr/libexec/console-usage report': ['exec'],
        '/usr/libexec/console-nftables state usage': ['exec'],
        '/usr/sbin/vnstatd': ['list'],
      },
    },
  },
})
