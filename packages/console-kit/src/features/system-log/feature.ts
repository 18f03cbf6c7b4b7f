import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'system-log',
  tabs: [
    {
      route: '/system/log',
      section: 'system',
      order: 40,
      flag: 'mgnt.mgnt_log',
      title: 'screens.log',
      component: './system-log-viewer#SystemLogViewer',
      needs: ['systemLog'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { read: { ubus: { log: ['read'] } } },
})
