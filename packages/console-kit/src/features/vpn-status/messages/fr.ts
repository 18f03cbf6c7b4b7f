import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpnStatus: Translation<typeof messages> = {
  all: 'Tout le trafic passe par le VPN.',
  some: 'Une partie du trafic passe par le VPN.',
  blocked: 'Le trafic destiné au VPN est bloqué.',
  bypassed: 'Le trafic sort sans le VPN.',
}
