import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('voiceCommand', {
  title: 'Voice command',
  description: 'Control this router by voice.',
})
