import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'station',
  completes: 'repeater',
  requires: ['wifi'],
  backends: { openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['wireless', 'network', 'firewall'] },
})
