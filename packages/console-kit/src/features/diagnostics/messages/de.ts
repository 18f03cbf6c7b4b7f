import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const diagnostics: Translation<typeof messages> = {
  title: 'Diagnose',
  description: 'Eine Verbindung vom Router aus prüfen.',
  host: 'IP-Adresse oder Domain',
  tool: 'Werkzeug',
  start: 'Starten',
}
