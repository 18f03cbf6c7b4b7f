import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wifiPower: Translation<typeof messages> = {
  title: '信号调节',
  description: '信号越强，覆盖越远。',
  low: '低',
  medium: '中',
  high: '高',
}
