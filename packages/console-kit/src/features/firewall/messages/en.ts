import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('firewall', {
  title: 'Firewall',
  description: 'Protects your network from the internet.',
  synFlood: 'SYN flood protection',
  disableIpv6: 'Disable IPv6',
  redirects: 'Accept ICMP redirects',
  blockPing: 'Block WAN ping',
})
