import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const survey: Translation<typeof messages> = {
  title: 'WLAN-Umgebung',
  description: 'Netzwerke in der Nähe nach Kanal.',
  band: 'Frequenzband',
  scan: 'Scannen',
  refresh: 'Aktualisieren',
  empty: 'Kein Netzwerk gefunden.',
  hidden: 'Verborgenes Netzwerk',
  quietest: 'Ruhigster Kanal: {channel}',
}
