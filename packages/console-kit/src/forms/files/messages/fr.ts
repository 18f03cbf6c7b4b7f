import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const files: Translation<typeof messages> = {
  dropFile: 'Déposez ou choisissez un fichier',
  noFile: 'Choisissez d’abord un fichier.',
  fileType: 'Type de fichier incorrect. Attendu : {types}',
  emptyFile: 'Le fichier est vide.',
  fileSize: 'Le fichier dépasse {max} Mio.',
}
