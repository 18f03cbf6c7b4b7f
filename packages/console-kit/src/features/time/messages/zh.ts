import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const time: Translation<typeof messages> = {
  title: '系统时间',
  description: '定时任务和日志使用此时间。',
  zone: '时区',
  client: 'NTP 客户端',
  server: '作为 NTP 服务器',
  primary: '首选服务器',
  secondary: '备用服务器',
  restart: '定时重启',
  restartDescription: '路由器将按系统时间自动重启。',
  method: '方式',
  daily: '每天',
  weekly: '每周',
  weekdays: '星期',
  time: '时间',
}
