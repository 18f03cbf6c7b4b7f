import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const mesh: Translation<typeof messages> = {
  title: 'Mesh 组网',
  description: '多台路由器组成一个网络。',
  pair: '配对路由器',
  pairing: '请按下另一台路由器的 Mesh 按钮。',
  detached: '连接未知',
  notPaired: '没有添加路由器。',
}
