import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rollback: Translation<typeof messages> = {
  checking: '正在验证更改。如果无法访问路由器，更改将自动回滚。',
  timeLeft: '剩余时间：{seconds} 秒',
  signInAt: '要保留更改，请登录：',
  over: '时间已到，正在等待路由器响应…',
}
