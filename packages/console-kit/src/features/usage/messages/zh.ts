import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const usage: Translation<typeof messages> = {
  title: '流量使用情况',
  per: '统计单位',
  hour: '小时',
  day: '天',
  period: '计费周期',
  empty: '暂无数据。',
  used: '已用',
  allowance: '套餐流量',
  forecast: '预计用量',
  usedOf: '已用 {used}，共 {allowance}。',
  runsOut: '照此速度，流量将在{date}前用完。',
  isCutOff: '连接已阻止，{date}恢复。',
  plan: '流量套餐',
  uplink: '连接',
  startDay: '计费周期起始日',
  cutOff: '用完后阻止连接',
  cutOffNow: '立即阻止',
  usedUp: '套餐流量已用完。',
  correction: '校正',
  correctionHint: '请输入运营商统计的用量。',
  gigabytes: '请输入数字，例如 20 或 0.5。',
}
