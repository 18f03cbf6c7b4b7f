import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('guestWifi', {
  title: 'Guest network',
  pass: 'Guest pass',
  description: 'A separate network for visitors.',
})
