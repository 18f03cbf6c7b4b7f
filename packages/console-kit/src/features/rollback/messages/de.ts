import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rollback: Translation<typeof messages> = {
  checking: 'Die Änderung wird geprüft. Ist der Router nicht erreichbar, macht er sie rückgängig.',
  timeLeft: 'Restzeit: {seconds} s',
  signInAt: 'Um die Änderung zu behalten, melden Sie sich hier an:',
  over: 'Die Zeit ist abgelaufen. Warten auf eine Antwort des Routers…',
  kept: 'Der Router hat die letzte Änderung übernommen.',
  undone: 'Die letzte Änderung wurde nicht rechtzeitig bestätigt. Der Router hat sie rückgängig gemacht.',
  unknown: 'Ob der Router die letzte Änderung übernommen hat, ist unbekannt. Bitte prüfen.',
  holding: 'Andere Änderungen, Neustarts und das Abmelden warten so lange.',
  dhcpFailed: 'DHCP und DNS fielen nach der Änderung aus.',
  firewallFailed: 'Die Firewall hat die Änderung abgelehnt.',
  wifiFailed: 'Das WLAN fiel nach der Änderung aus.',
  uplinkLost: 'Die Internetverbindung fiel nach der Änderung aus.',
  unlessKept: 'Der Router macht sie rückgängig, wenn Sie sie nicht behalten.',
  keep: 'Änderung behalten',
  notJoined:
    'Die Verbindung zum anderen WLAN kam nicht zustande: Das Passwort ist falsch, es ist außer Reichweite oder es nutzt dieselben Adressen wie dieser Router.',
}
