import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upnp: Translation<typeof messages> = {
  title: 'UPnP',
  keywords: 'jeux console ouvrir port',
  description: 'Permet aux jeux et aux applications d’ouvrir eux-mêmes des ports.',
  switchOn: 'Activer',
  switchOnWarning: 'Tout programme de votre réseau pourra s’ouvrir à Internet sans vous le demander.',
  openPorts: 'Ports ouverts',
  empty: 'Aucun appareil n’a ouvert de port.',
  terminal: 'Appareil',
  purpose: 'Ouvert pour',
  closePort: 'Fermer le port',
  closeWarning: 'Ce qui utilise {name} sera coupé. L’appareil peut le rouvrir.',
  needsPackage: 'Pour les lister, le routeur a besoin du paquet luci-app-upnp.',
}
