import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'time',
  requires: ['timed-restart'],
  tabs: [
    {
      route: '/system/settings',
      section: 'system',
      order: 30,
      flag: 'mgnt.mgnt_system',
      title: 'screens.time',
      component: './time-settings#TimeSettings',
      needs: ['ntpConfig'],
      search: { words: 'NTP', message: 'search.time' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['system'], write: { file: { '/sbin/fw4 reload': ['exec'] } } },
})
