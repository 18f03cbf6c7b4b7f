import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const diagnostics: Translation<typeof messages> = {
  title: '网络诊断',
  description: '从路由器测试网络连接。',
  host: 'IP 地址或域名',
  tool: '网络工具',
  start: '开始',
}
