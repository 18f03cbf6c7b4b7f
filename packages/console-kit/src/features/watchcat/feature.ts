import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'watchcat',
  completes: 'watchdog',
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'watchcat', file: '/usr/bin/watchcat.sh' }],
  rpcd: {
    uci: ['watchcat'],
    read: { file: { '/usr/bin/watchcat.sh': ['list'] }, ubus: { file: ['stat'], rc: ['list'] } },
  },
})
