import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'dashboard',
  cards: [
    { id: 'connection', component: './connection-line#ConnectionLine', wide: true },
    { id: 'traffic', component: './traffic-card#TrafficCard', wide: true },
    { id: 'health', component: '../status/device-status#DeviceStatus', wide: true },
    { id: 'wan', component: './interface-cards#WanCard' },
    { id: 'cellular', component: './interface-cards#CellularCards' },
    { id: 'lan', component: './interface-cards#LanCard' },
    { id: 'wifi2', component: './interface-cards#WifiCard', props: { band: '2.4g' } },
    { id: 'wifi5', component: './interface-cards#WifiCard', props: { band: '5g' } },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    read: {
      uci: ['system', 'wireless'],
      ubus: {
        system: ['board'],
        'hostapd.*': ['get_status'],
        'luci-rpc': ['getWirelessDevices'],
        modemmanager: ['info'],
      },
      file: {
        '/proc/stat': ['read'],
        '/sbin/ip -4 neigh show': ['exec'],
        '/sbin/uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-signal-info': ['exec'],
        '/sbin/uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-serving-system': ['exec'],
        '/sbin/uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-imei': ['exec'],
        '/sbin/uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-iccid': ['exec'],
      },
    },
  },
})
