import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const lan: Translation<typeof messages> = {
  title: 'LAN',
  description: '路由器在局域网中的地址。',
  change: '修改 LAN',
  warning: '所有终端将断开，可能需要重新连接。',
  wanOverlap: '此子网与 WAN 冲突。',
}
