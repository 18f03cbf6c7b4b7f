import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const signal: Translation<typeof messages> = {
  unknown: '未知',
  bars: '信号：{level} 格，共 4 格',
}
