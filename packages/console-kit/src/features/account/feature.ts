import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'account',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { write: { ubus: { luci: ['setPassword'] } } },
})
