import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const labels: Translation<typeof messages> = {
  enable: '启用',
  on: '已开启',
  off: '已关闭',
  unknown: '未知',
  auto: '自动',
  none: '无',
  any: '任意',
  status: '状态',
  connected: '已连接',
  disconnected: '未连接',
  username: '用户名',
  password: '密码',
  ip: 'IP 地址',
  mac: 'MAC 地址',
  netmask: '子网掩码',
  gateway: '网关',
  protocol: '协议',
  channel: '信道',
  signal: '信号强度',
  onePerLine: '每行一个。',
  addTerminal: '添加已知终端',
  details: '详情',
  nameOrMac: '输入名称或 MAC 地址。',
}
