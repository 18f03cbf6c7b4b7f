import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const failover: Translation<typeof messages> = {
  title: 'Ersatzverbindung',
  uplink: 'Verbindung',
  duration: 'Seit',
  inUse: 'aktiv',
  noAnswer: 'Kein Internet',
  onBackup: 'Die Ersatzverbindung {backup} ist aktiv. {preferred}: {state}.',
  order: 'Reihenfolge',
  description: 'Der Router nutzt die erste, die verbunden ist.',
  moveUp: 'Nach oben',
  check: 'Verbindung ohne Internet überspringen',
  checkHint: 'Ihr IPv6 wechselt nicht mit. Stattdessen wird IPv4 genutzt.',
  addresses: 'Adressen für Ping',
  notRunning: 'mwan3 läuft nicht.',
  foreign: 'mwan3 folgt anderen Regeln, bis Sie hier eine Änderung speichern.',
}
