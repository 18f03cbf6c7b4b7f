import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const time: Translation<typeof messages> = {
  title: 'Systemzeit',
  description: 'Zeitpläne und Protokolle nutzen diese Zeit.',
  zone: 'Zeitzone',
  client: 'NTP-Client',
  server: 'Als NTP-Server arbeiten',
  primary: 'Primärer Server',
  secondary: 'Sekundärer Server',
  restart: 'Geplanter Neustart',
  restartDescription: 'Der Router startet zu dieser Systemzeit neu.',
  method: 'Methode',
  daily: 'Täglich',
  weekly: 'Wöchentlich',
  weekdays: 'Wochentage',
  time: 'Uhrzeit',
}
