import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ipv6: Translation<typeof messages> = {
  description: '路由器和终端的地址。',
  mode: '{side} 模式',
  relay: '中继',
  prefixLength: '请以 /1 到 /128 的前缀结尾。',
}
