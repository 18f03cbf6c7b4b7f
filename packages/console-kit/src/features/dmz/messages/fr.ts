import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dmz: Translation<typeof messages> = {
  title: 'DMZ',
  description: 'Ouvre tous les ports d’un appareil à Internet.',
  address: 'IP interne',
  ownAddress: 'C’est l’adresse du routeur.',
  excludedPorts: 'Ports exclus',
  portsHint: 'Ports ou plages comme 22, 8000:8100.',
}
