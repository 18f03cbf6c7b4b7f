import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const repeater: Translation<typeof messages> = {
  title: 'Répéteur WiFi',
  description: 'Internet via un autre réseau WiFi.',
  join: 'Se connecter',
  joinWarning: 'Le WiFi du routeur peut être coupé un instant.',
  waiting: 'Si cela dure, vérifiez le mot de passe.',
  uptime: 'Durée de fonctionnement',
  leave: 'Déconnecter',
  leaveWarning: 'Le routeur peut perdre l’accès à Internet.',
  pausesOwnWifi:
    'Si l’autre WiFi disparaît ou change de mot de passe, le WiFi de ce routeur s’arrête aussi sur cette bande. Le câble et l’autre bande restent disponibles.',
}
