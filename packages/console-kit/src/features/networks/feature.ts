import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'networks',
  tabs: [
    {
      route: '/wifi/networks',
      section: 'wifi',
      order: 25,
      flag: 'wifi.networks',
      title: 'networks.title',
      component: './wifi-network-settings#WifiNetworkSettings',
      needs: ['wifiNetworks'],
      search: { words: 'SSID WLAN IoT WPA3 6 GHz QR', message: 'networks.keywords' },
    },
  ],
  backends: { openwrt: './openwrt' },
  rpcd: {
    uci: ['wireless', 'network', 'dhcp', 'firewall'],
    read: {
      ubus: {
        'hostapd.*': ['get_status'],
        iwinfo: ['assoclist', 'freqlist', 'info'],
        luci: ['getFeatures'],
        'luci-rpc': ['getWirelessDevices'],
      },
    },
  },
})
