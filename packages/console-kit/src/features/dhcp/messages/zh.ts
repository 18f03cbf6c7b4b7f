import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dhcp: Translation<typeof messages> = {
  title: 'DHCP',
  description: '为终端分配 IP 地址。',
  start: '起始值',
  end: '结束值',
  pool: '地址池',
  smallPool: '结束值须比起始值至少大 {min}。',
  poolRefused: 'IP 值不在允许范围内',
  leaseTime: '租期',
  unit: '单位',
  unusualLease: '建议设为 2 分钟至 48 小时。',
  extraOption: '附加选项',
  example: '示例：{option}',
  modified: '修改成功',
  staticLeases: '静态地址分配',
  staticDescription: '这些终端始终获得相同的地址。',
  add: '添加静态地址',
  hostName: '主机名',
  terminalName: '最多 63 个字母、数字或连字符，例如 nas-2。',
  routerAddress: '这是路由器的地址。',
  leases: '当前租约',
  leasesDescription: '当前已分配的地址。',
  remaining: '剩余时间',
  reserve: '绑定',
  reserved: '已绑定',
}
