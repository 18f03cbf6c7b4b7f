import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('ttl', {
  description: 'A fixed TTL for outgoing packets.',
  value: 'Value',
})
