import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const modemSignal: Translation<typeof messages> = {
  poor: '差',
  fair: '一般',
  good: '良好',
  excellent: '极佳',
  details: '信号与 SIM 卡',
}
