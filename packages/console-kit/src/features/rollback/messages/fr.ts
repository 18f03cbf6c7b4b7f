import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rollback: Translation<typeof messages> = {
  checking: 'Vérification de la modification. Si le routeur reste injoignable, il l’annule.',
  timeLeft: 'Temps restant : {seconds} s',
  signInAt: 'Pour conserver la modification, connectez-vous à :',
  over: 'Le délai est écoulé. En attente d’une réponse du routeur…',
  kept: 'Le routeur a conservé la dernière modification.',
  undone: 'La dernière modification n’a pas été confirmée à temps : le routeur l’a annulée.',
  unknown: 'On ne sait pas si le routeur a conservé la dernière modification. Veuillez la vérifier.',
  holding: 'Les autres modifications, les redémarrages et la déconnexion attendent jusque-là.',
  dhcpFailed: 'DHCP et DNS se sont arrêtés après la modification.',
  firewallFailed: 'Le pare-feu a refusé la modification.',
  wifiFailed: 'Le WiFi s’est arrêté après la modification.',
  uplinkLost: 'La connexion Internet s’est arrêtée après la modification.',
  unlessKept: 'Le routeur l’annule si vous ne la conservez pas.',
  keep: 'Conserver la modification',
  notJoined:
    'Connexion à l’autre WiFi impossible : mot de passe incorrect, réseau hors de portée ou mêmes adresses que ce routeur.',
}
