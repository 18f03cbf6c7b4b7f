import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const survey: Translation<typeof messages> = {
  title: '无线扫描',
  description: '附近网络的信道分布。',
  band: '信号类型',
  scan: '扫描',
  refresh: '刷新',
  empty: '未找到网络。',
  hidden: '隐藏的网络',
  quietest: '最空闲的信道：{channel}',
}
