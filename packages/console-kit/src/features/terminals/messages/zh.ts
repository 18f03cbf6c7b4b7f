import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const terminals: Translation<typeof messages> = {
  title: '终端',
  description: '网络中的所有终端。可在此禁止 WiFi 终端接入。',
  blacklist: '黑名单',
  name: '主机名',
  network: '网络',
  rate: '速率',
  block: '禁止',
  unblock: '解除禁止',
  blocked: '已禁止',
  blockWarning: '“{name}”将无法上网。如果您正在使用它，您也无法上网。',
}
