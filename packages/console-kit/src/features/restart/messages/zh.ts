import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const restart: Translation<typeof messages> = {
  reboot: '重启',
  rebootWarning: '路由器将重启，所有终端将断网约一分钟。',
  reset: '恢复出厂设置',
  resetWarning: '确定要恢复出厂设置吗？所有设置（包括 WiFi 名称和密码）都将被清除。',
  rebooting: '正在重启，请稍候',
  resetting: '正在恢复出厂设置，请稍候',
  upgrading: '正在升级，请稍候',
  restoring: '正在恢复配置，请稍候',
  movingLan: '正在重新配置 LAN，请稍候',
  keepPower: '请勿断电。',
  nextAddress: '路由器的访问地址将是：',
  overdue: '路由器尚未恢复',
  advice: '请检查路由器的电源和连接，然后刷新此页面。',
  rebooted: '重启成功',
  wasReset: '恢复出厂设置成功',
  restored: '备份已恢复，包括其登录密码。',
  upgraded: '升级成功，当前版本为 {version}。',
  sameVersion: '路由器已重启，但版本仍为 {version}。如果不是重装同一版本，则升级失败。',
  notRestarted: '操作失败：路由器没有重启。',
  signInToSee: '登录后才能得知路由器是否已重启。',
}
