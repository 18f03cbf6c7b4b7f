import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'neighbours',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { read: { ubus: { 'luci-rpc': ['getDHCPLeases'] } } },
})
