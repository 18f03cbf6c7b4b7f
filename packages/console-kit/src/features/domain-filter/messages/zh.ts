import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const domainFilter: Translation<typeof messages> = {
  title: '域名过滤',
  description: '禁止终端访问的网站。',
  sites: '网站',
  skipped: '已跳过 {count} 行（首个为第 {line} 行）：不是禁止整个网站。',
  limits: '域名过滤对 HTTPS 和非 80 端口的 HTTP 无效。',
  dnsLimits: '使用自定义或加密 DNS 的终端可绕过此过滤。',
}
