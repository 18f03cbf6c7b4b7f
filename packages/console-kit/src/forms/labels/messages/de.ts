import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const labels: Translation<typeof messages> = {
  enable: 'Aktivieren',
  on: 'An',
  off: 'Aus',
  unknown: 'unbekannt',
  auto: 'Automatisch',
  none: 'Keine',
  any: 'beliebig',
  status: 'Status',
  connected: 'Verbunden',
  disconnected: 'Nicht verbunden',
  username: 'Benutzername',
  password: 'Passwort',
  ip: 'IP-Adresse',
  mac: 'MAC-Adresse',
  netmask: 'Subnetzmaske',
  gateway: 'Gateway',
  protocol: 'Protokoll',
  channel: 'Kanal',
  signal: 'Signalstärke',
  onePerLine: 'Ein Eintrag pro Zeile.',
  addTerminal: 'Bekanntes Gerät hinzufügen',
  details: 'Details',
  nameOrMac: 'Name oder MAC-Adresse eingeben.',
}
