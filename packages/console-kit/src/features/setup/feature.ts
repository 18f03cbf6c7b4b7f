import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'setup',
  tabs: [
    {
      route: '/system/setup',
      section: 'system',
      flag: 'mgnt.setup',
      title: 'account.changePassword',
      component: '../account/password-form#PasswordForm',
      needs: ['changePassword'],
    },
  ],
})
