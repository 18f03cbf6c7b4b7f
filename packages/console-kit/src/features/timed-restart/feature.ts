import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'timed-restart',
  tabs: [
    {
      route: '/system/reboot',
      section: 'system',
      order: 50,
      flag: 'mgnt.reboot',
      title: 'screens.timedRestart',
      component: './timed-restart-settings#TimedRestartSettings',
      needs: ['timedRestart'],
      search: { words: 'Reboot' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    read: { file: { '/etc/crontabs/root': ['read'] } },
    write: { file: { '/etc/crontabs/root': ['write'], '/etc/init.d/cron reload': ['exec'] } },
  },
})
