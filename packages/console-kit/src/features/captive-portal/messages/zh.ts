import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const captivePortal: Translation<typeof messages> = {
  title: 'WiFi 认证',
  description: 'WiFi 用户需先认证。',
  gatewayId: '网关 ID',
  checkInterval: '检测间隔',
  clientTimeout: '客户端超时',
  server: '认证服务器',
  port: '端口',
  path: '路径',
  absolute: '请以“/”开头。',
  sslPort: 'SSL 端口',
  destinations: '外网白名单',
  macs: '内网 MAC 白名单',
}
