import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dashboard: Translation<typeof messages> = {
  internet: 'Internet',
  router: 'Router',
  terminals: 'Geräte',
  online: 'Online',
  offline: 'Offline',
  cable: 'Kabel',
  cellular: 'Mobilfunk',
  wifi: 'WLAN {band} GHz',
  operator: 'Netzbetreiber',
  simNumber: 'SIM-Nummer',
  model: 'Modell',
  noSim: 'Keine SIM-Karte gefunden.',
  noSignal: 'Kein Mobilfunkempfang.',
  noAddress: 'Der Router hat keine Adresse vom Anbieter erhalten.',
  noRoute: 'Der Router hat eine Adresse, erreicht aber das Internet nicht.',
  settings: 'Einstellungen',
  accessPoint: 'Access Point',
  asleep: 'Nachts aus',
  notRunning: 'Läuft nicht',
  starting: 'Startet',
  repeater: 'WLAN-Repeater',
  noCable: 'Im WAN-Anschluss steckt kein Kabel.',
}
