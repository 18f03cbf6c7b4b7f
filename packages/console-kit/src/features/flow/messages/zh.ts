import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const flow: Translation<typeof messages> = {
  title: '流量统计',
  description: '自上次重启以来的总量。',
  refresh: '刷新',
  interface: '接口',
  date: '日期',
  ports: '端口流量',
  days: '每日流量',
  log: '日志',
}
