import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const staticRoutes: Translation<typeof messages> = {
  title: 'Statische Routen',
  description: 'Feste Routen in andere Netzwerke.',
  interface: 'Schnittstelle',
  target: 'Host- oder Netzwerk-IP',
  metric: 'Metrik',
  hostBits: 'Geben Sie {network} ein, oder die Maske 255.255.255.255 für einen Host.',
}
