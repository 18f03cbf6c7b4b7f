import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('ipv6', {
  description: 'Addresses for the router and its terminals.',
  mode: '{side:string} mode',
  relay: 'Relay',
  prefixLength: 'End with a prefix from /1 to /128.',
})
