import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const labels: Translation<typeof messages> = {
  enable: 'Activer',
  on: 'Activé',
  off: 'Désactivé',
  unknown: 'inconnu',
  auto: 'Automatique',
  none: 'Aucun',
  any: 'tous',
  status: 'État',
  connected: 'Connecté',
  disconnected: 'Non connecté',
  username: 'Nom d’utilisateur',
  password: 'Mot de passe',
  ip: 'Adresse IP',
  mac: 'Adresse MAC',
  netmask: 'Masque de sous-réseau',
  gateway: 'Passerelle',
  protocol: 'Protocole',
  channel: 'Canal',
  signal: 'Signal',
  onePerLine: 'Une entrée par ligne.',
  addTerminal: 'Ajouter un appareil connu',
  details: 'Détails',
  nameOrMac: 'Saisissez un nom ou une adresse MAC.',
}
