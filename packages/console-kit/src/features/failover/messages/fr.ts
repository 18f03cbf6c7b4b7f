import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const failover: Translation<typeof messages> = {
  title: 'Connexion de secours',
  uplink: 'Connexion',
  duration: 'Depuis',
  inUse: 'utilisée',
  noAnswer: 'Pas d’Internet',
  onBackup: 'La connexion de secours {backup} est utilisée. {preferred}\u00a0: {state}.',
  order: 'Ordre',
  description: 'Le routeur utilise la première qui est connectée.',
  moveUp: 'Monter',
  check: 'Ignorer une connexion sans Internet',
  checkHint: 'Son IPv6 ne bascule pas. IPv4 est utilisé à la place.',
  addresses: 'Adresses pour le ping',
  notRunning: 'mwan3 ne fonctionne pas.',
  foreign: 'mwan3 suit d’autres règles tant que vous n’enregistrez pas de modification ici.',
}
