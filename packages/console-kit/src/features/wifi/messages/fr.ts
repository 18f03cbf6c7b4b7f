import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wifi: Translation<typeof messages> = {
  title: 'WiFi {band}',
  description: 'Nom, mot de passe et canal de ce réseau.',
  ssid: 'SSID',
  ssidBytes: '{used} octets sur {max}',
  ssidSpace: 'Le nom commence ou finit par une espace.',
  hidden: 'Masquer le SSID',
  encryption: 'Chiffrement',
  open: 'Aucun (réseau ouvert)',
  passwordLimits: '8 à 63 caractères',
  bandwidth: 'Largeur de canal',
  narrowChannel: 'Cette largeur n’est pas disponible sur ce canal.',
  country: 'Code pays',
  workMode: 'Mode de fonctionnement',
  legacy: 'Hérité',
  fragmentation: 'Seuil de fragmentation',
  rts: 'Seuil RTS/CTS',
  isolated: 'Isolation des clients',
  macFilter: 'Filtre MAC',
  deny: 'Refuser les appareils listés',
  allow: 'Autoriser seulement les appareils listés',
  macList: 'Liste MAC',
  emptyAllowList: 'Une liste vide bloquerait tout le monde.',
  apply: 'Modifier le WiFi',
  rejoinWarning:
    'Tous les appareils de ce réseau seront déconnectés et devront se reconnecter, peut-être aussi celui-ci.',
  offWarning: 'Ce réseau sera désactivé. Sans câble ni autre réseau, vous perdrez l’accès à cette page.',
  allowWarning: 'Les appareils hors liste seront bloqués, peut-être aussi celui-ci.',
  rejoin: 'Reconnectez-vous au réseau avec :',
  scanToJoin: 'Scanner pour se connecter',
}
