import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'repeater',
  requires: ['survey'],
  tabs: [
    {
      route: '/wifi/scan',
      section: 'wifi',
      order: 50,
      flag: 'wifi.wifi_scan',
      title: 'screens.repeater',
      component: './wifi-repeater-settings#WifiRepeaterSettings',
      needs: ['wifiRepeater', 'wifiScan'],
    },
  ],
  backends: { webapi: './webapi' },
})
