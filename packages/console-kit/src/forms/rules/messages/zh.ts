import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rules: Translation<typeof messages> = {
  add: '添加规则',
  edit: '编辑',
  remove: '删除',
  state: '启用',
  operate: '操作',
  removeWarning: '确定删除“{name}”吗？此操作无法撤销。',
  full: '列表已满，最多 {max} 条规则。',
  locked: '只读',
}
