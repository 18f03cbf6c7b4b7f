import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wifi: Translation<typeof messages> = {
  title: 'WLAN {band} GHz',
  description: 'Name, Passwort und Kanal dieses Netzwerks.',
  ssid: 'SSID',
  ssidBytes: '{used} von {max} Byte',
  ssidSpace: 'Der Name beginnt oder endet mit einem Leerzeichen.',
  hidden: 'SSID verbergen',
  encryption: 'Verschlüsselung',
  open: 'Keine (offenes Netzwerk)',
  passwordLimits: '8 bis 63 Zeichen',
  bandwidth: 'Kanalbreite',
  narrowChannel: 'Diese Kanalbreite ist auf diesem Kanal nicht verfügbar.',
  country: 'Ländercode',
  workMode: 'Betriebsmodus',
  legacy: 'Legacy',
  fragmentation: 'Fragmentierungsschwelle',
  rts: 'RTS/CTS-Schwelle',
  isolated: 'Client-Isolierung',
  macFilter: 'MAC-Filter',
  deny: 'Aufgeführte Geräte sperren',
  allow: 'Nur aufgeführte Geräte zulassen',
  macList: 'MAC-Liste',
  emptyAllowList: 'Eine leere Liste würde alle aussperren.',
  apply: 'WLAN ändern',
  rejoinWarning:
    'Alle Geräte in diesem Netzwerk werden getrennt und müssen sich neu verbinden, vielleicht auch dieses.',
  offWarning:
    'Dieses Netzwerk wird ausgeschaltet. Ohne Kabel oder anderes Netzwerk verlieren Sie den Zugriff auf diese Seite.',
  allowWarning: 'Nicht aufgeführte Geräte werden ausgesperrt, vielleicht auch dieses.',
  rejoin: 'Neu mit dem Netzwerk verbinden:',
  scanToJoin: 'Zum Verbinden scannen',
  foreignChannel: 'Dieser Kanal ist in diesem Land nicht verfügbar.',
}
