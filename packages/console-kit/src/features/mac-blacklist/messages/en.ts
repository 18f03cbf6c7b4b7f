import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('blacklist', {
  title: 'Blacklist',
  description: 'Terminals that get no internet.',
  block: 'Block',
  lockOutWarning: 'If your own device is listed, it loses the internet, and perhaps this console.',
  alsoBlocked: 'Also blocked: {names:string}.',
})
