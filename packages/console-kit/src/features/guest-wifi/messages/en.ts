import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('guestWifi', {
  title: 'Guest network',
  description: 'A separate network for visitors.',
})
