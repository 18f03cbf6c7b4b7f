import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const watchdog: Translation<typeof messages> = {
  title: '网络看门狗',
  description: '检测地址无响应时执行动作。',
  preferCellular: '4G 优先',
  host: '检测地址 {number}',
  interval: '间隔',
  action: '动作',
  restartNetwork: '重启网络',
  reboot: '重启',
  answers: '有响应',
  silent: '无响应',
  lastAction: '日志中的最近动作',
  actsAfter: '已开启：{minutes} 分钟后执行',
}
