import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upgrade: Translation<typeof messages> = {
  title: 'Mise à jour du firmware',
  description: 'Installez un nouveau firmware. Le routeur redémarre ensuite.',
  current: 'Version actuelle',
  latest: 'Dernière version',
  source: 'Source',
  local: 'Locale',
  remote: 'Par URL',
  online: 'En ligne',
  file: 'Fichier du firmware',
  name: 'Nom du firmware',
  keepSettings: 'Conserver les paramètres',
  upgrade: 'Mettre à jour',
  check: 'Rechercher une mise à jour',
  upToDate: 'La version actuelle est déjà la plus récente.',
  keepWarning: 'Le routeur va redémarrer et rester hors ligne quelques minutes. Ne coupez pas l’alimentation.',
  dropWarning: 'Tous les paramètres seront effacés, y compris le nom du WiFi et les mots de passe.',
  uploadFailed: 'Échec de l’envoi du fichier',
  downloadFailed: 'Échec du téléchargement du fichier',
  cannotKeep: 'Ce firmware ne peut pas conserver les paramètres.',
  failed: 'Échec de la mise à jour',
}
