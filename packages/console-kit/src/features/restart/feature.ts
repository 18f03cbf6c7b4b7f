import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'restart',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    byResource: {
      reboot: { write: { ubus: { system: ['reboot'] } } },
      factoryReset: { write: { file: { '/sbin/firstboot -r -y': ['exec'] } } },
    },
  },
})
