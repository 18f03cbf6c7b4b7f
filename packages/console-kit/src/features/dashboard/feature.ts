import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'dashboard',
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    read: {
      uci: ['system', 'wireless'],
      ubus: {
        system: ['board'],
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
