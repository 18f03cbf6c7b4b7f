import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const blacklist: Translation<typeof messages> = {
  title: '黑名单',
  description: '禁止上网的终端。',
  block: '禁止',
  lockOutWarning: '如果本机在列表中，将无法上网，也可能无法访问本管理页面。',
  alsoBlocked: '同样已禁止：{names}。',
}
