import { defineFeature } from '../../manifest/feature'

/** What the router scripts of the modem's features share. Home asks uqmi through its lock too. */
export default defineFeature({
  id: 'modem-manager',
  routerFiles: [
    { path: '/usr/libexec/console/modem-manager.sh', source: './router/modem-manager.sh' },
    { path: '/usr/libexec/console-uqmi', source: './router/console-uqmi.sh' },
  ],
  rpcd: {
    read: {
      file: {
        '/usr/libexec/console-uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-signal-info': ['exec'],
        '/usr/libexec/console-uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-serving-system': ['exec'],
        '/usr/libexec/console-uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-imei': ['exec'],
        '/usr/libexec/console-uqmi -s -t 3000 -d /dev/cdc-wdm[0-9] --get-iccid': ['exec'],
      },
    },
  },
})
