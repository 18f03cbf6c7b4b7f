import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const configDiff: Translation<typeof messages> = {
  inSync: '路由器已是这些设置。',
  changes: '{count} 项更改',
  update: '修改',
  add: '添加',
  remove: '删除',
  disruptive: '可能中断连接',
  setting: '设置项',
  from: '当前',
  to: '新值',
  secret: '不显示',
  empty: '空',
  on: '开',
  off: '关',
  move: '路由器地址将从 {from} 改为 {to}。',
  skipped: '已跳过',
  unsupported: '此路由器没有该设置。',
  inapplicable: '在其他设置下不起作用。',
  invalid: '此路由器无法接受该设置。',
  choice: '此路由器不提供该值。',
  full: '列表已满。',
  oneCountry: '此路由器的所有射频使用同一国家或地区。',
  order: '路由器上规则的生效顺序不同。',
}
