import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const terminals: Translation<typeof messages> = {
  title: 'Appareils',
  description: 'Tous les appareils du réseau. Ceux en WiFi peuvent être bloqués ici.',
  blacklist: 'Liste noire',
  name: 'Nom d’hôte',
  network: 'Réseau',
  rate: 'Débit',
  block: 'Bloquer',
  unblock: 'Débloquer',
  blocked: 'Bloqué',
  blockWarning: '« {name} » perd Internet. Vous aussi, si vous l’utilisez.',
}
