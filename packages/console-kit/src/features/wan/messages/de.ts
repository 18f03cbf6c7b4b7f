import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wan: Translation<typeof messages> = {
  description: 'Internet per Kabel.',
  static: 'Statische IP',
  primaryDns: 'Primärer DNS',
  secondaryDns: 'Sekundärer DNS',
  concentrator: 'Access Concentrator',
  service: 'Dienstname',
  lanOverlap: 'Dieses Subnetz überlappt das LAN.',
  badGateway: 'Geben Sie eine andere Adresse im selben Subnetz ein.',
  connecting: 'Verbindungsaufbau…',
  failed: 'PPPoE fehlgeschlagen. Prüfen Sie Benutzername, Passwort und Kabel.',
  cellularOnly: 'Dieser Router hat kein WAN. Er erreicht das Internet per SIM-Karte.',
  accessPoint: 'Dieser Router hat kein WAN. Er ist ein Access Point hinter einem anderen Router.',
}
