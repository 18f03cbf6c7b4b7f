import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const guestWifi: Translation<typeof messages> = {
  title: '访客网络',
  pass: '访客通行卡',
  description: '供访客使用的独立网络。',
}
