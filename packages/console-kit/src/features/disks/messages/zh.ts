import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const disks: Translation<typeof messages> = {
  title: '我的磁盘',
  description: '路由器的存储设备。',
  disk: '磁盘',
  fileSystem: '文件系统',
  total: '总计',
  used: '已用',
  free: '空闲',
  mounted: '已挂载',
  notMounted: '未挂载',
  empty: '未检测到磁盘。',
  operate: '操作',
  mount: '挂载',
  unmount: '卸载',
  format: '格式化',
  test: '读写测试',
  noDisk: '请先选择磁盘。',
  erases: '{disk} 上的所有文件将被删除。',
  speed: '读取 {read}，写入 {write}',
}
