import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'ddns-scripts',
  completes: 'ddns',
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'ddns-scripts', file: '/usr/lib/ddns/dynamic_dns_updater.sh' }],
  routerFiles: [{ path: '/usr/libexec/console-ddns', source: './router/console-ddns.sh', isService: true }],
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
