import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const watchdog: Translation<typeof messages> = {
  title: 'Surveillance du réseau',
  description: 'Agit si ces adresses ne répondent plus.',
  preferCellular: '4G prioritaire',
  host: 'Adresse de test {number}',
  interval: 'Intervalle',
  action: 'Action',
  restartNetwork: 'Redémarrer le réseau',
  reboot: 'Redémarrer',
  answers: 'Répond',
  silent: 'Pas de réponse',
  lastAction: 'Dernière action du journal',
  actsAfter: 'Activé : agit après {minutes} min',
}
