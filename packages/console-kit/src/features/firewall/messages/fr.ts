import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const firewall: Translation<typeof messages> = {
  title: 'Pare-feu',
  description: 'Protège votre réseau des attaques venant d’Internet.',
  synFlood: 'Protection SYN flood',
  disableIpv6: 'Désactiver IPv6',
  redirects: 'Accepter les redirections ICMP',
  blockPing: 'Bloquer le ping WAN',
}
