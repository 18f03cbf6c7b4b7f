import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const backup: Translation<typeof messages> = {
  backup: 'Sauvegarde',
  description: 'Le fichier contient tous les paramètres et mots de passe.',
  download: 'Télécharger',
  restore: 'Restaurer',
  warning: 'La sauvegarde remplace les paramètres et le mot de passe.',
  file: 'Fichier de sauvegarde',
  keepHint: 'Pour les paramètres absents de la sauvegarde.',
  factory: 'Paramètres d’usine',
}
