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
}
