import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wan: Translation<typeof messages> = {
  description: '有线上网设置。',
  static: '静态 IP',
  primaryDns: '首选 DNS',
  secondaryDns: '备用 DNS',
  concentrator: '接入集中器',
  service: '服务名称',
  lanOverlap: '此子网与 LAN 冲突。',
  badGateway: '请输入同一子网内的其他地址。',
  connecting: '正在连接…',
  failed: 'PPPoE 连接失败，请检查用户名、密码和网线。',
  cellularOnly: '此路由器没有 WAN，通过 SIM 卡连接互联网。',
  accessPoint: '此路由器没有 WAN，是连接在另一台路由器后的接入点。',
}
