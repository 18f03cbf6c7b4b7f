import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const domainFilter: Translation<typeof messages> = {
  title: 'Filtre de domaines',
  description: 'Sites que les appareils ne peuvent pas ouvrir.',
  sites: 'Sites',
  limits: 'Le filtre n’agit ni sur les sites HTTPS, ni sur les sites HTTP hors du port 80.',
  dnsLimits: 'Un appareil qui utilise son propre serveur DNS, ou un DNS chiffré, contourne le filtre.',
}
