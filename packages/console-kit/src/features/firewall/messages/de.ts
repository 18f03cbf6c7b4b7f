import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const firewall: Translation<typeof messages> = {
  title: 'Firewall',
  description: 'Schützt Ihr Netzwerk vor Angriffen aus dem Internet.',
  synFlood: 'SYN-Flood-Schutz',
  disableIpv6: 'IPv6 deaktivieren',
  redirects: 'ICMP-Redirects zulassen',
  blockPing: 'WAN-Ping sperren',
}
