import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rollback: Translation<typeof messages> = {
  checking: '正在检查更改。如果无法访问路由器，更改将自动撤销。',
  timeLeft: '剩余时间：{seconds} 秒',
  signInAt: '要保留更改，请登录：',
  over: '时间已到，正在等待路由器响应…',
  kept: '路由器已保留上一次更改。',
  undone: '上一次更改未及时确认，路由器已将其撤销。',
  unknown: '无法确定路由器是否保留了上一次更改，请检查。',
  holding: '其他更改、重启和退出登录将等到检查结束。',
  dhcpFailed: '更改后 DHCP 和 DNS 停止工作。',
  firewallFailed: '防火墙拒绝了更改。',
  wifiFailed: '更改后 WiFi 停止工作。',
  uplinkLost: '更改后互联网连接停止工作。',
  unlessKept: '如不保留，路由器将撤销更改。',
  keep: '保留更改',
  notJoined: '无法连接该 WiFi：密码错误、信号太弱，或其网段与本路由器相同。',
}
