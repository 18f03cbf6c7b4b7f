import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'watchdog',
  requires: ['diagnostics', 'system-log'],
  tabs: [
    {
      route: '/advanced/netwatchdog',
      section: 'advanced',
      order: 60,
      flag: 'adv.adv_netwatchdog',
      title: 'screens.watchdog',
      component: './watchdog-settings#WatchdogSettings',
      needs: ['watchdog'],
    },
  ],
  backends: { webapi: './webapi' },
  checks: './checks',
})
