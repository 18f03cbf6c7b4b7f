import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const sqm: Translation<typeof messages> = {
  title: '降低延迟',
  description: '他人下载时，通话和游戏依然流畅。请先在关闭状态下测速，再填入所测速度的 90%。',
  excluded: '此功能和 NAT 加速不能同时开启。',
  excludesNat: '不能与此功能同时开启：',
  noUplink: '请先将路由器连接到互联网。',
  notInForce: '此功能未在当前上网连接上运行。如果上网方式已更改，请关闭后重新开启。',
}
