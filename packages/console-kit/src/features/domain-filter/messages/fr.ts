import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const domainFilter: Translation<typeof messages> = {
  title: 'Filtre de domaines',
  description: 'Sites que les appareils ne peuvent pas ouvrir.',
  sites: 'Sites',
  skipped: 'Lignes ignorées qui ne bloquent pas un site entier : {count}, dès la ligne {line}.',
  limits: 'Le filtre n’agit que sur HTTP au port 80, pas sur HTTPS.',
  dnsLimits: 'Un appareil avec un DNS propre ou chiffré contourne le filtre.',
}
