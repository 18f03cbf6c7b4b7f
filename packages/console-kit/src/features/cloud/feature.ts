import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'cloud',
  tabs: [
    {
      route: '/service/cloud_login',
      section: 'service',
      order: 10,
      flag: 'srv.srv_cloud_login',
      title: 'screens.cloudLogin',
      component: './cloud-login-settings#CloudLoginSettings',
      needs: ['cloudLogin'],
    },
    {
      route: '/service/cloud_control',
      section: 'service',
      order: 20,
      flag: 'srv.srv_cloud_control',
      title: 'screens.cloudManagement',
      component: './cloud-management-settings#CloudManagementSettings',
      needs: ['cloudProfile'],
    },
  ],
  backends: { webapi: './webapi' },
})
