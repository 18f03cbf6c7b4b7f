import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const systemLog: Translation<typeof messages> = {
  title: '系统日志',
  description: '最新的在前。',
  refresh: '刷新',
  download: '下载',
  date: '日期',
  type: '类型',
  content: '内容',
  all: '全部',
  network: '网络',
  system: '系统',
  other: '其他',
}
