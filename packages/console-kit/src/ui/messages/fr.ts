import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const ui: Translation<typeof messages> = {
  save: 'Enregistrer',
  cancel: 'Annuler',
  close: 'Fermer',
  discard: 'Annuler les modifications',
  retry: 'Réessayer',
  loading: 'Chargement…',
  wait: 'Veuillez patienter…',
  succeeded: 'Opération réussie',
  stale: 'Ces valeurs ne sont peut-être plus à jour.',
  reconnecting: 'En attente de la réponse du routeur…',
  readOnly: 'Cette vue est en lecture seule.',
  advanced: 'Avancé',
  show: 'Afficher',
  hide: 'Masquer',
  held: 'Une autre modification est en cours de vérification…',
}
