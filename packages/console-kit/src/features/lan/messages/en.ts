import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('lan', {
  title: 'LAN',
  description: "The router's address on your local network.",
  change: 'Change LAN',
  warning: 'Every terminal loses its connection and may have to reconnect.',
  wanOverlap: 'This subnet overlaps the WAN.',
})
