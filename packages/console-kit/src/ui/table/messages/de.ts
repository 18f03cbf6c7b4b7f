import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const table: Translation<typeof messages> = {
  search: 'Suchen',
  empty: 'Noch keine Einträge.',
  noMatch: 'Keine Treffer.',
  previous: 'Zurück',
  next: 'Weiter',
  page: 'Seite {page} von {pages}',
  details: 'Details',
  sort: 'Sortieren',
}
