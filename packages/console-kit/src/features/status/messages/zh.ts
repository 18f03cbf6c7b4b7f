import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const status: Translation<typeof messages> = {
  cpu: 'CPU 使用率',
  memory: '内存使用率',
  load: '负载',
  loadPeriods: '1、5、15 分钟',
  terminals: '在线终端',
  unknown: '未知',
}
