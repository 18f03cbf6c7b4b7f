import { defineFeature } from '../../manifest/feature'

const BORROWED = ['wifi', 'guest-wifi', 'diagnostics']

export default defineFeature({
  id: 'setup',
  // It also offers the cable's and the SIM's settings, and minds the DMZ, where the image has them.
  requires: BORROWED,
  uses: ['ntpConfig'],
  tabs: [
    {
      route: '/system/setup',
      section: 'system',
      order: 5,
      flag: 'mgnt.setup',
      title: 'setup.title',
      component: './quick-setup#QuickSetup',
      search: { words: 'QR WiFi WLAN', message: 'setup.keywords' },
    },
  ],
  cards: [
    { id: 'checklist', component: './checklist/setup-checklist#SetupChecklist', wide: true, first: true, lazy: true },
  ],
  backends: { openwrt: './openwrt' },
  routerFiles: [{ path: '/usr/libexec/console-wifi-times', source: './router/wifi-times.sh', isService: true }],
  rpcd: {
    // A role changes here only what it may change on the screens of these features.
    onlyReads: [...BORROWED, 'time'],
    read: { ubus: { file: ['stat'] }, file: { '/usr/libexec/console-wifi-times': ['list'] } },
    write: { file: { '/usr/libexec/console-wifi-times arm': ['exec'] } },
  },
})
