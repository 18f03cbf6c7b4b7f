import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const repeater: Translation<typeof messages> = {
  title: '无线中继',
  description: '通过其他 WiFi 网络上网。',
  join: '连接',
  joinWarning: '路由器的 WiFi 可能短暂断开。',
  waiting: '如果一直未连接，请检查密码。',
  uptime: '运行时间',
  leave: '断开',
  leaveWarning: '路由器可能无法上网。',
  pausesOwnWifi: '上级 WiFi 消失或更改密码时，本路由器同频段的 WiFi 也会中断。网线和另一频段仍可使用。',
}
