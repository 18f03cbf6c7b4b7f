import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const failover: Translation<typeof messages> = {
  title: '备用连接',
  uplink: '连接',
  duration: '持续时间',
  inUse: '使用中',
  noAnswer: '无法上网',
  onBackup: '正在使用备用连接 {backup}。{preferred}：{state}。',
  order: '顺序',
  description: '路由器使用第一个已连接的连接。',
  moveUp: '上移',
  check: '跳过无法上网的连接',
  checkHint: '其 IPv6 不会随之切换，将改用 IPv4。',
  addresses: 'Ping 地址',
  notRunning: 'mwan3 未运行。',
  foreign: '在此保存更改之前，mwan3 使用其他规则。',
}
