import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpn: Translation<typeof messages> = {
  signIn: 'Anmelden mit',
  passphrase: 'Passwort des privaten Schlüssels',
  tlsMode: 'TLS-Schutz',
  tlsKey: 'TLS-Schlüssel',
  options: 'Weitere Optionen',
  missingFiles: 'Fügen Sie hier noch diese Dateien hinzu: {names}',
  badLogin: 'Der Server hat Benutzername oder Passwort abgelehnt.',
  badPassphrase: 'Das Passwort des privaten Schlüssels ist falsch.',
  unreachable: 'Der Server antwortet nicht.',
  expired: 'Ein Zertifikat ist abgelaufen, oder die Uhrzeit des Routers ist falsch.',
  untrusted: 'Das Zertifikat des Servers passt nicht zum Profil.',
  noCipher: 'Der Server braucht eine andere Verschlüsselung.',
  needsRestart: 'Starten Sie den Router neu, um das neue Paket zu verwenden.',
  stopped: 'Das VPN kann mit diesen Einstellungen nicht starten.',
  pptpBroken: 'Die Verschlüsselung von PPTP ist geknackt: Andere können Ihre Daten und Ihr Passwort mitlesen.',
  l2tpPlain: 'L2TP ohne IPsec ist nicht verschlüsselt: Andere können Ihre Daten mitlesen.',
}
