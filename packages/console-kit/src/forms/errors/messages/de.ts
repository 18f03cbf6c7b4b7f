import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const errors: Translation<typeof messages> = {
  failed: 'Vorgang fehlgeschlagen',
  unreachable: 'Netzwerkfehler, bitte die Verbindung zum Router prüfen',
  unauthorized: 'Bitte erneut anmelden.',
  malformed: 'Die Antwort des Routers ist nicht lesbar.',
  unsupported: 'Dieser Router unterstützt das nicht.',
  interrupted: 'Das Ergebnis ist unbekannt. Bitte vor einem neuen Versuch prüfen.',
  notSaved: 'Der Router hat die Änderung nicht übernommen.',
  conflict: 'Dies wurde anderswo geändert. Bitte prüfen und erneut versuchen.',
  rolledBack: 'Der Router hat die Änderung rückgängig gemacht.',
  support: 'Brauchen Sie Hilfe?',
}
