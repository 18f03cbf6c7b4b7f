import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'nftables',
  routerFiles: [{ path: '/usr/libexec/console-nftables', source: './router/console-nftables.sh', isService: true }],
})
