import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'station',
  completes: 'repeater',
  requires: ['wifi'],
  backends: { openwrt: './openwrt' },
  checks: './checks',
  routerFiles: [
    { path: '/usr/libexec/console-repeater', source: './router/console-repeater.sh' },
    { path: '/etc/init.d/console-repeater', source: './router/service.sh', isService: true },
  ],
  rpcd: { uci: ['wireless', 'network', 'firewall'] },
})
