import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const files: Translation<typeof messages> = {
  dropFile: '将文件拖到此处，或点击选择',
  noFile: '请先选择文件。',
  fileType: '文件类型不正确，应为：{types}',
  emptyFile: '文件为空。',
  fileSize: '文件超过 {max} MiB。',
}
