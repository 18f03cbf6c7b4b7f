import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const fileSharing: Translation<typeof messages> = {
  title: '文件共享',
  description: '在局域网共享磁盘。',
  disable: '禁用文件共享',
  server: 'Samba 服务器地址',
  directory: '挂载目录',
  absolute: '请以“/”开头。',
  note: '默认管理员账号的初始密码与账号相同，请修改。',
}
