import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'ddns-scripts',
  completes: 'ddns',
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'ddns-scripts', file: '/usr/lib/ddns/dynamic_dns_updater.sh' }],
  routerFiles: [
    { path: '/usr/libexec/console-ddns', source: './router/console-ddns.sh', isService: true },
    // After those of mwan3 and ddns-scripts.
    { path: '/etc/hotplug.d/iface/96-console-ddns', source: './router/hotplug.sh' },
  ],
  rpcd: {
    uci: ['ddns'],
    read: {
      file: {
        '/usr/share/ddns/default': ['list'],
        '/usr/share/ddns/custom': ['list'],
        '/var/log/ddns/*.log': ['read'],
      },
    },
  },
})
