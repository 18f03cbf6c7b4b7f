import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const firewall: Translation<typeof messages> = {
  title: '防火墙',
  description: '防御来自互联网的攻击。',
  synFlood: 'SYN Flood 防御',
  disableIpv6: '禁用 IPv6',
  redirects: '接受 ICMP 重定向',
  blockPing: '禁止 WAN Ping',
}
