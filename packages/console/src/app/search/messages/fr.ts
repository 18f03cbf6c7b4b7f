import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const search: Translation<typeof messages> = {
  label: 'Page ou mot-clé',
  noMatch: 'Aucun résultat.',
  cellular: 'mobile modem',
  terminals: 'appareils',
  qos: 'débit',
  wifi: 'mot de passe canal',
  password: 'Mot de passe',
  block: 'bloquer',
  acl: 'bloquer port',
  backup: 'réinitialiser usine',
  time: 'fuseau horaire',
  traffic: 'trafic',
  dhcp: 'réserver fixe',
  parental: 'bloquer enfants',
  guest: 'invités mot de passe',
  signOut: 'se déconnecter',
  restart: 'redémarrage',
  mode: 'mode',
  reboot: 'Redémarrer',
}
