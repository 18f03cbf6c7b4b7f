import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const privateUplink: Translation<typeof messages> = {
  unreachable: '{address} 是私有或运营商 NAT 地址，无法从互联网访问路由器。',
}
