import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const lan: Translation<typeof messages> = {
  title: 'LAN',
  description: 'Die Adresse des Routers im lokalen Netzwerk.',
  change: 'LAN ändern',
  warning: 'Alle Geräte verlieren die Verbindung und müssen sich eventuell neu verbinden.',
  wanOverlap: 'Dieses Subnetz überlappt das WAN.',
}
