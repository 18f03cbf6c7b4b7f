import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('terminals', {
  title: 'Terminals',
  description: 'Everything on your network. WiFi terminals can be blocked here.',
  blacklist: 'Blacklist',
  name: 'Host name',
  network: 'Network',
  rate: 'Rate',
  block: 'Block',
  unblock: 'Unblock',
  blocked: 'Blocked',
  blockWarning: '"{name:string}" loses the internet. If you are using it now, so do you.',
})
