import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'disks',
  tabs: [
    {
      route: '/service/disk',
      section: 'service',
      order: 50,
      flag: 'srv.srv_storage',
      title: 'screens.disk',
      component: './disk-settings#DiskSettings',
      needs: ['disks'],
      search: { words: 'USB' },
    },
    {
      route: '/service/mount',
      section: 'service',
      order: 70,
      flag: 'srv.srv_mount',
      title: 'screens.mount',
      component: './disk-settings#MountSettings',
      needs: ['disks'],
    },
  ],
  backends: { webapi: './webapi' },
  checks: './checks',
})
