import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'guest-wifi',
  requires: ['wifi'],
  tabs: [
    {
      route: '/wifi/visitor',
      section: 'wifi',
      order: 30,
      flag: 'wifi.wifi_guest',
      title: 'screens.guest',
      component: './guest-wifi-settings#GuestWifiSettings',
      needs: ['guestWifi'],
      search: { words: 'SSID QR', message: 'search.guest' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  checks: './checks',
  rpcd: { uci: ['wireless', 'network', 'dhcp', 'firewall'], read: { ubus: { luci: ['getFeatures'] } } },
})
