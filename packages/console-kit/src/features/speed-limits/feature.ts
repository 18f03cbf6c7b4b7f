import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'speed-limits',
  completes: 'qos',
  requires: ['nftables'],
  backends: { openwrt: './openwrt' },
  routerFiles: [{ path: '/usr/libexec/console-nftables.d/qos.sh', source: './router/qos.sh' }],
  rpcd: { uci: ['firewall'], read: { file: { '/usr/libexec/console-nftables state qos': ['exec'] } } },
})
