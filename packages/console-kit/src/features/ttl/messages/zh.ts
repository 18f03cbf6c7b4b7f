import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ttl: Translation<typeof messages> = {
  description: '固定出站数据包的 TTL。',
  value: '数值',
}
