import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'restart',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { write: { ubus: { system: ['reboot'] }, file: { '/sbin/firstboot -r -y': ['exec'] } } },
})
