import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const voiceCommand: Translation<typeof messages> = {
  title: '语音控制',
  description: '通过语音控制路由器。',
}
