import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const ui: Translation<typeof messages> = {
  save: 'Speichern',
  cancel: 'Abbrechen',
  close: 'Schließen',
  discard: 'Änderungen verwerfen',
  retry: 'Erneut versuchen',
  loading: 'Wird geladen…',
  wait: 'Bitte warten…',
  succeeded: 'Vorgang erfolgreich',
  stale: 'Diese Werte sind möglicherweise veraltet.',
  reconnecting: 'Warten, bis der Router wieder antwortet…',
  readOnly: 'Diese Ansicht ist schreibgeschützt.',
  advanced: 'Erweitert',
  show: 'Anzeigen',
  hide: 'Verbergen',
  held: 'Eine andere Änderung wird noch geprüft…',
}
