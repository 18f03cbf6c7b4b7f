import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rules: Translation<typeof messages> = {
  add: 'Ajouter une règle',
  edit: 'Modifier',
  remove: 'Supprimer',
  state: 'Actif',
  operate: 'Actions',
  removeWarning: 'Supprimer « {name} » ? Cette action est irréversible.',
  full: 'La liste est pleine : {max} règles au maximum.',
  locked: 'Lecture seule',
}
