import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const ui: Translation<typeof messages> = {
  save: '保存',
  cancel: '取消',
  close: '关闭',
  discard: '放弃更改',
  retry: '重试',
  loading: '加载中…',
  wait: '请稍候…',
  succeeded: '操作成功',
  stale: '这些数据可能已过时。',
  reconnecting: '正在等待路由器恢复响应…',
  readOnly: '此页面为只读。',
  advanced: '高级',
  show: '显示',
  hide: '隐藏',
  held: '正在等待另一项更改完成检查…',
}
