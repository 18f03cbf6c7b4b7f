import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const qos: Translation<typeof messages> = {
  title: 'QoS',
  description: '限制终端的网速。',
  target: 'IP 地址或范围',
  upload: '上传',
  download: '下载',
  note: '描述',
  nat: 'NAT 加速',
  natDescription: '加快转发速度，降低 CPU 负载。',
  excluded: 'QoS 和 NAT 加速不能同时开启。',
}
