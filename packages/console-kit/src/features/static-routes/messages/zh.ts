import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const staticRoutes: Translation<typeof messages> = {
  title: '静态路由',
  description: '通往其他网络的固定路由。',
  interface: '接口',
  target: '主机或网络 IP',
  metric: '跃点数',
  hostBits: '请输入 {network}；单个主机请用掩码 255.255.255.255。',
}
