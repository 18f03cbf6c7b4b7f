import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const table: Translation<typeof messages> = {
  search: 'Rechercher',
  empty: 'Aucune entrée pour le moment.',
  noMatch: 'Aucun résultat.',
  previous: 'Précédent',
  next: 'Suivant',
  page: 'Page {page} sur {pages}',
  details: 'Détails',
  sort: 'Trier',
}
