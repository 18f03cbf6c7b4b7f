import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dmz: Translation<typeof messages> = {
  title: 'DMZ',
  description: 'Öffnet alle Ports eines Geräts für das Internet.',
  address: 'Interne IP',
  ownAddress: 'Das ist die Adresse des Routers.',
  excludedPorts: 'Ausgenommene Ports',
  portsHint: 'Ports oder Bereiche wie 22, 8000:8100.',
}
