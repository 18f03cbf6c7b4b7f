import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'wifi-power',
  tabs: [
    {
      route: '/wifi/signal',
      section: 'wifi',
      order: 40,
      flag: 'wifi.wifi_signal',
      title: 'screens.power',
      component: './wifi-power-settings#WifiPowerSettings',
      needs: ['wifiPower'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['wireless'], read: { ubus: { iwinfo: ['txpowerlist'] } } },
})
