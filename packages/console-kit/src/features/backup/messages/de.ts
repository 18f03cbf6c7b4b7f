import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const backup: Translation<typeof messages> = {
  backup: 'Sicherung',
  description: 'Die Datei enthält alle Einstellungen und Passwörter.',
  download: 'Herunterladen',
  restore: 'Wiederherstellen',
  warning: 'Die Sicherung ersetzt die aktuellen Einstellungen und das Passwort.',
  file: 'Sicherungsdatei',
  keepHint: 'Für Einstellungen, die nicht in der Sicherung sind.',
  factory: 'Werkseinstellungen',
}
