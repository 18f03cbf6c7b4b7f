import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpnStatus: Translation<typeof messages> = {
  all: '所有流量都经过 VPN。',
  some: '部分流量经过 VPN。',
  blocked: '应经过 VPN 的流量已被阻止。',
  bypassed: '流量未经过 VPN。',
}
