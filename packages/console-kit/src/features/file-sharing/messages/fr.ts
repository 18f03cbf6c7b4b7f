import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const fileSharing: Translation<typeof messages> = {
  title: 'Partage de fichiers',
  description: 'Partagez un disque sur le LAN.',
  disable: 'Désactiver le partage de fichiers',
  server: 'Adresse du serveur Samba',
  directory: 'Point de montage',
  absolute: 'Commencez par « / ».',
  note: 'Le compte administrateur par défaut a son nom pour mot de passe initial. Changez-le.',
}
