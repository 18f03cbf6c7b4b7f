import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const lan: Translation<typeof messages> = {
  title: 'LAN',
  description: 'L’adresse du routeur sur le réseau local.',
  change: 'Modifier le LAN',
  warning: 'Tous les appareils perdent la connexion et devront peut-être se reconnecter.',
  wanOverlap: 'Ce sous-réseau chevauche le WAN.',
}
