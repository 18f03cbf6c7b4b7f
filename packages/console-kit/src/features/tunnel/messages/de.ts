import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const tunnel: Translation<typeof messages> = {
  vpn: 'VPN-Client',
  description: 'Verbindet mit einem VPN-Server.',
  type: 'Typ',
  server: 'Serveradresse',
  defaultRoute: 'Als Standardroute verwenden',
  pptpOptions: 'PPTP-Optionen',
  received: 'Empfangen',
  sent: 'Gesendet',
  uptime: 'Betriebszeit',
  log: 'Protokoll',
  port: 'Port',
  device: 'Schnittstellentyp',
  ca: 'CA-Zertifikat',
  cert: 'Client-Zertifikat',
  key: 'Privater Schlüssel',
  profile: 'Profil importieren',
  imported: 'Prüfen, dann speichern.',
  unused: 'Nicht verwendet: {names}',
  cannotConnect: 'Keine Verbindung möglich. Der Router unterstützt nicht: {names}',
  missing: '„{marker}“ fehlt.',
  unmatched: '„{marker}“ hat kein Gegenstück.',
  size: 'Höchstens {max} KiB.',
}
