import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const acl: Translation<typeof messages> = {
  title: '访问控制规则',
  description: '一台设备可以设置多条规则，优先级数字越小越先生效。',
  inForce: '启用这些规则',
  empty: '暂无规则。',
  priority: '优先级',
  source: '源 IP:端口',
  target: '目标 IP:端口',
  sourceAddress: '源 IP',
  sourcePort: '源端口',
  targetAddress: '目标 IP',
  targetPort: '目标端口',
  action: '动作',
  accept: '接受',
  reject: '拒绝',
  drop: '丢弃',
  all: '全部',
  direction: '数据流向',
  input: '入站',
  forward: '转发',
  directionHint: '入站指发往路由器本身的流量，转发指经过路由器的流量。',
  apply: '仍然应用',
  lockOutWarning: '这可能会阻止访问本管理页面，届时可能只能恢复出厂设置。',
  rollbackWarning: '这可能会阻止访问此控制台。届时路由器会将其撤销。',
}
