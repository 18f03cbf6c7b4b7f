import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'upgrade',
  tabs: [
    {
      route: '/system/update',
      section: 'system',
      order: 10,
      flag: 'mgnt.mgnt_sysupgrade',
      title: 'screens.update',
      component: './upgrade-settings#UpgradeSettings',
      needs: ['localUpgrade'],
      search: { words: 'Update' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    write: {
      ubus: { system: ['validate_firmware_image'] },
      'cgi-io': { upload: ['write'] },
      file: {
        '/tmp/firmware.bin': ['write'],
        '/sbin/sysupgrade /tmp/firmware.bin': ['exec'],
        '/sbin/sysupgrade -n /tmp/firmware.bin': ['exec'],
      },
    },
  },
})
