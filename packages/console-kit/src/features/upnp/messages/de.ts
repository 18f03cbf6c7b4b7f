import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upnp: Translation<typeof messages> = {
  title: 'UPnP',
  keywords: 'Spiele Konsole Port öffnen',
  description: 'Spiele und Apps dürfen selbst Ports öffnen.',
  switchOn: 'Einschalten',
  switchOnWarning: 'Jedes Programm in Ihrem Netzwerk kann sich dann ohne Nachfrage zum Internet öffnen.',
  openPorts: 'Offene Ports',
  empty: 'Kein Gerät hat einen Port geöffnet.',
  terminal: 'Gerät',
  purpose: 'Geöffnet für',
  closePort: 'Port schließen',
  closeWarning: 'Was {name} nutzt, wird getrennt. Das Gerät kann den Port wieder öffnen.',
  needsPackage: 'Für die Liste braucht der Router das Paket luci-app-upnp.',
}
