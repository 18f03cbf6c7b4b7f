import { defineFeature } from '../../manifest/feature'

/** It has no tab, so that every role may ask mwan3, as Home and the check after a change then do. */
export default defineFeature({
  id: 'uplink-health',
  cards: [{ id: 'backup', component: '../failover/backup-warning#BackupWarning', wide: true, first: true, lazy: true }],
  backends: { openwrt: './openwrt' },
  rpcd: { read: { uci: ['mwan3'], ubus: { mwan3: ['status'] } } },
})
