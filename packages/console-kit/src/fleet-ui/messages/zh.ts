import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const fleet: Translation<typeof messages> = {
  routers: '路由器',
  router: '路由器',
  firmware: '固件',
  uptime: '运行时间',
  online: '在线',
  unreachable: '无法连接',
  refused: '登录被拒绝',
  unknown: '尚未响应',
  unreadable: '无法读取',
  empty: '此设备组中没有路由器。',
}
