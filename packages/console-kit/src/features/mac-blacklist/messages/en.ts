import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('blacklist', {
  title: 'Blacklist',
  description: 'Terminals that may not use this network.',
  block: 'Block',
  lockOutWarning: 'If your own device is listed, it loses access to this console.',
})
