import { defineFeature } from '../../manifest/feature'

/** The part of the modem page that Home shows too, and that therefore loads first. */
export default defineFeature({
  id: 'modem-signal',
  completes: 'dashboard',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { read: { ubus: { 'console-modem': ['signal', 'status'] } } },
})
