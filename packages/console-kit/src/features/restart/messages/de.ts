import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const restart: Translation<typeof messages> = {
  reboot: 'Neu starten',
  rebootWarning: 'Der Router startet neu, alle Geräte sind etwa eine Minute offline.',
  reset: 'Zurücksetzen',
  resetWarning:
    'Wirklich auf Werkseinstellungen zurücksetzen? Alle Einstellungen werden gelöscht, auch WLAN-Name und Passwörter.',
  rebooting: 'Neustart läuft, bitte warten',
  resetting: 'Werkseinstellungen werden wiederhergestellt, bitte warten',
  upgrading: 'Update läuft, bitte warten',
  restoring: 'Einstellungen werden wiederhergestellt, bitte warten',
  movingLan: 'LAN wird neu konfiguriert, bitte warten',
  keepPower: 'Bitte nicht vom Strom trennen.',
  nextAddress: 'Der Router ist danach erreichbar unter:',
  overdue: 'Der Router meldet sich nicht zurück',
  advice: 'Bitte Strom und Verbindung zum Router prüfen, dann diese Seite neu laden.',
  rebooted: 'Neustart erfolgreich',
  wasReset: 'Werkseinstellungen wiederhergestellt',
  restored: 'Die Sicherung ist wiederhergestellt, samt ihrem Passwort.',
  upgraded: 'Update erfolgreich. Die Version ist jetzt {version}.',
  sameVersion:
    'Der Router wurde neu gestartet, hat aber noch Version {version}. War das keine Neuinstallation, ist das Update fehlgeschlagen.',
  notRestarted: 'Vorgang fehlgeschlagen: Der Router hat nicht neu gestartet.',
  signInToSee: 'Ob der Router neu gestartet hat, zeigt sich nach der Anmeldung.',
}
