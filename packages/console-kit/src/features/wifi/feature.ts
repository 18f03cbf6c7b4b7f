import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'wifi',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/wifi/2.4g',
      section: 'wifi',
      order: 10,
      flag: 'wifi.wifi_2',
      title: 'screens.wifi2',
      component: './wifi-settings#WifiSettings',
      props: { band: '2.4g' },
      needs: ['wifi2'],
      search: { words: 'SSID WLAN QR', message: 'search.wifi' },
    },
    {
      route: '/wifi/5g',
      section: 'wifi',
      order: 20,
      flag: 'wifi.wifi_5',
      title: 'screens.wifi5',
      component: './wifi-settings#WifiSettings',
      props: { band: '5g' },
      needs: ['wifi5'],
      search: { words: 'SSID WLAN QR', message: 'search.wifi' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['wireless'], read: { ubus: { iwinfo: ['countrylist', 'freqlist', 'info'], luci: ['getFeatures'] } } },
})
