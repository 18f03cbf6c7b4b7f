import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'fixed-ttl',
  completes: 'ttl',
  requires: ['nftables', 'qos'],
  backends: { openwrt: './openwrt' },
  checks: './checks',
  routerFiles: [{ path: '/usr/libexec/console-nftables.d/ttl.sh', source: './router/ttl.sh' }],
  rpcd: { uci: ['firewall'], read: { file: { '/usr/libexec/console-nftables state ttl': ['exec'] } } },
})
