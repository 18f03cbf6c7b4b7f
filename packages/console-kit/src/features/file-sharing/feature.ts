import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'file-sharing',
  requires: ['disks'],
  tabs: [
    {
      route: '/service/file',
      section: 'service',
      order: 60,
      flag: 'srv.srv_samba',
      title: 'screens.fileSharing',
      component: './file-sharing-settings#FileSharingSettings',
      needs: ['fileSharing'],
      search: { words: 'USB Samba' },
    },
  ],
  backends: { webapi: './webapi' },
  checks: './checks',
})
