import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upgrade: Translation<typeof messages> = {
  title: 'Firmware-Update',
  description: 'Neue Firmware installieren. Der Router startet danach neu.',
  current: 'Aktuelle Version',
  latest: 'Neueste Version',
  source: 'Quelle',
  local: 'Lokal',
  remote: 'Per URL',
  online: 'Online',
  file: 'Firmware-Datei',
  name: 'Firmware-Name',
  keepSettings: 'Einstellungen beibehalten',
  upgrade: 'Update installieren',
  check: 'Nach Update suchen',
  upToDate: 'Die aktuelle Version ist bereits die neueste.',
  keepWarning: 'Der Router startet neu und ist einige Minuten offline. Bitte nicht vom Strom trennen.',
  dropWarning: 'Alle Einstellungen werden gelöscht, auch WLAN-Name und Passwörter.',
  uploadFailed: 'Hochladen der Datei fehlgeschlagen',
  downloadFailed: 'Herunterladen der Datei fehlgeschlagen',
  cannotKeep: 'Diese Firmware kann die Einstellungen nicht übernehmen.',
  failed: 'Update fehlgeschlagen',
}
