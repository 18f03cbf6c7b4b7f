import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const portForwarding: Translation<typeof messages> = {
  title: 'Portweiterleitung',
  description: 'Öffnet Ports eines Geräts für das Internet.',
  name: 'Name',
  externalZone: 'Externe Zone',
  externalPort: 'Externer Port',
  internalZone: 'Interne Zone',
  internalAddress: 'Interne IP',
  internalPort: 'Interner Port',
  portHint: 'Ein Port oder ein Bereich wie 8000:8100.',
  overlap: 'Der externe Port überschneidet sich mit der aktiven Regel „{name}“.',
  quote: 'Der Router erlaubt hier keine doppelten Anführungszeichen.',
  rangeLength: 'Einen Port eingeben oder leer lassen.',
}
