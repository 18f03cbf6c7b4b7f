import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'backup',
  tabs: [
    {
      route: '/system/backup',
      section: 'system',
      order: 20,
      flag: 'mgnt.mgnt_backup_restore',
      title: 'screens.backup',
      component: './backup-settings#BackupSettings',
      needs: ['createBackup'],
      search: { message: 'search.backup' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    byResource: {
      createBackup: { write: { 'cgi-io': { backup: ['read'] } } },
      restoreBackup: {
        write: {
          ubus: { system: ['reboot'] },
          'cgi-io': { upload: ['write'] },
          file: {
            '/tmp/backup.tar.gz': ['write'],
            '/bin/tar -tzf /tmp/backup.tar.gz': ['exec'],
            '/sbin/sysupgrade --restore-backup /tmp/backup.tar.gz': ['exec'],
          },
        },
      },
    },
  },
})
