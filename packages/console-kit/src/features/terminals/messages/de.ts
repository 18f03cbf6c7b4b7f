import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const terminals: Translation<typeof messages> = {
  title: 'Geräte',
  description: 'Alle Geräte im Netzwerk. WLAN-Geräte lassen sich sperren.',
  blacklist: 'Sperrliste',
  name: 'Hostname',
  network: 'Netzwerk',
  rate: 'Datenrate',
  block: 'Sperren',
  unblock: 'Entsperren',
  blocked: 'Gesperrt',
  blockWarning: '„{name}“ verliert das Internet. Sie auch, falls Sie es nutzen.',
}
