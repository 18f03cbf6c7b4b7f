import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ddns: Translation<typeof messages> = {
  title: '动态 DNS',
  description: '让域名始终指向路由器。',
  server: '服务器',
  domain: '域名',
  interval: '间隔',
  logLines: '日志行数',
  timeout: '最长等待',
  note: '备注',
  log: '日志',
  updated: '更新成功',
  failed: '更新失败',
}
