import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const fleet: Translation<typeof messages> = {
  routers: 'Routeurs',
  router: 'Routeur',
  firmware: 'Firmware',
  uptime: 'Actif depuis',
  online: 'En ligne',
  unreachable: 'Injoignable',
  refused: 'Connexion refusée',
  unknown: 'Pas encore de réponse',
  unreadable: 'Lecture impossible',
  empty: 'Ce parc ne compte aucun routeur.',
}
