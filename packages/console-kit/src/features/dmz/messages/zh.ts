import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dmz: Translation<typeof messages> = {
  title: 'DMZ',
  description: '向互联网开放终端的所有端口。',
  address: '内部 IP',
  ownAddress: '这是路由器的地址。',
  excludedPorts: '排除端口',
  portsHint: '端口或范围，如 22, 8000:8100。',
}
