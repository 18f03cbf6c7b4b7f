import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const table: Translation<typeof messages> = {
  search: '搜索',
  empty: '暂无数据。',
  noMatch: '没有匹配的结果。',
  previous: '上一页',
  next: '下一页',
  page: '第 {page} 页，共 {pages} 页',
  details: '详情',
  sort: '排序',
}
