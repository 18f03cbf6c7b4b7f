import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const systemLog: Translation<typeof messages> = {
  title: 'Systemprotokoll',
  description: 'Neueste zuerst.',
  refresh: 'Aktualisieren',
  download: 'Herunterladen',
  date: 'Datum',
  type: 'Typ',
  content: 'Inhalt',
  all: 'Alle',
  network: 'Netzwerk',
  system: 'System',
  other: 'Sonstige',
}
