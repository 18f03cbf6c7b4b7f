import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpnStatus: Translation<typeof messages> = {
  all: 'Der gesamte Verkehr läuft über das VPN.',
  some: 'Ein Teil des Verkehrs läuft über das VPN.',
  blocked: 'Der Verkehr für das VPN ist gesperrt.',
  bypassed: 'Der Verkehr läuft ohne VPN.',
}
