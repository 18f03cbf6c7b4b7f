import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const disks: Translation<typeof messages> = {
  title: 'Mes disques',
  description: 'Stockage de ce routeur.',
  disk: 'Disque',
  fileSystem: 'Système de fichiers',
  total: 'Total',
  used: 'Utilisé',
  free: 'Libre',
  mounted: 'Monté',
  notMounted: 'Non monté',
  empty: 'Aucun disque détecté.',
  operate: 'Action',
  mount: 'Monter',
  unmount: 'Démonter',
  format: 'Formater',
  test: 'Test E/S',
  noDisk: 'Choisissez d’abord un disque.',
  erases: 'Tous les fichiers de {disk} seront effacés.',
  speed: 'Lecture {read}, écriture {write}',
}
