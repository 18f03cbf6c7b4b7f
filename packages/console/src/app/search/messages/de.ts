import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const search: Translation<typeof messages> = {
  label: 'Seite oder Stichwort',
  noMatch: 'Keine Treffer.',
  cellular: 'Mobilfunk Modem',
  terminals: 'Geräte',
  qos: 'Bandbreite',
  wifi: 'Passwort Kanal',
  password: 'Passwort',
  block: 'sperren',
  acl: 'sperren Port',
  backup: 'Werkseinstellungen',
  time: 'Zeitzone',
  traffic: 'Datenverkehr',
  dhcp: 'reservieren feste',
  parental: 'sperren Kinder',
  guest: 'Gäste Besucher Passwort',
  signOut: 'ausloggen',
  restart: 'Neustart Reboot',
  mode: 'Modus',
  reboot: 'Neu starten',
}
