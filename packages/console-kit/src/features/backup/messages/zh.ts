import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const backup: Translation<typeof messages> = {
  backup: '备份',
  description: '文件包含所有设置和密码。',
  download: '下载',
  restore: '恢复配置',
  warning: '备份将替换当前配置，包括登录密码。',
  file: '备份文件',
  keepHint: '适用于备份中没有的设置。',
  factory: '出厂设置',
}
