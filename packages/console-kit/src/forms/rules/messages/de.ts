import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rules: Translation<typeof messages> = {
  add: 'Regel hinzufügen',
  edit: 'Bearbeiten',
  remove: 'Löschen',
  state: 'Aktiv',
  operate: 'Aktionen',
  removeWarning: '„{name}“ löschen? Das lässt sich nicht rückgängig machen.',
  full: 'Die Liste ist voll: höchstens {max} Regeln.',
  locked: 'Schreibgeschützt',
}
