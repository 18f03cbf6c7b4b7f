import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('dmz', {
  title: 'DMZ',
  description: 'Opens all ports of a terminal to the internet.',
  address: 'Internal IP',
  ownAddress: "This is the router's address.",
  excludedPorts: 'Excluded ports',
  portsHint: 'Ports or ranges, such as 22, 8000:8100.',
})
