import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const parental: Translation<typeof messages> = {
  title: '家长控制',
  description: '禁止终端上网的时段。',
  inForce: '启用这些规则',
  start: '开始',
  end: '结束',
  overnight: '次日',
  sameTime: '开始和结束不能相同。',
  weekdays: '星期',
  note: '描述',
  everyDay: '每天',
}
