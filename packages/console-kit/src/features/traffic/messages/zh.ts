import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const traffic: Translation<typeof messages> = {
  title: 'WAN 实时流量',
  upstream: '上行',
  downstream: '下行',
}
