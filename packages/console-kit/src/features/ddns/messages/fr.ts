import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ddns: Translation<typeof messages> = {
  title: 'DNS dynamique',
  description: 'Associe un domaine à ce routeur.',
  server: 'Serveur',
  domain: 'Domaine',
  interval: 'Intervalle',
  logLines: 'Taille du journal (lignes)',
  timeout: 'Attente maximale',
  note: 'Note',
  log: 'Journal',
  updated: 'Mise à jour réussie',
  failed: 'Échec de la mise à jour',
}
