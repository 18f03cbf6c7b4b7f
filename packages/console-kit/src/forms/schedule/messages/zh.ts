import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const schedule: Translation<typeof messages> = {
  time: '请输入时间，例如 07:30。',
  noDay: '请至少选择一天。',
}
