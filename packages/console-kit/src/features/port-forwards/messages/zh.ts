import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const portForwarding: Translation<typeof messages> = {
  title: '端口转发',
  description: '向互联网开放终端的端口。',
  name: '名称',
  externalZone: '外部区域',
  externalPort: '外部端口',
  internalZone: '内部区域',
  internalAddress: '内部 IP',
  internalPort: '内部端口',
  portHint: '端口或范围，如 8000:8100。',
  overlap: '外部端口与已启用的规则“{name}”重叠。',
  quote: '路由器不支持在此处使用双引号。',
  rangeLength: '请输入一个端口，或留空。',
}
