import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dashboard: Translation<typeof messages> = {
  internet: '互联网',
  router: '路由器',
  terminals: '终端',
  online: '在线',
  offline: '离线',
  cable: '有线',
  cellular: '3G/4G/5G',
  wifi: '{band}G WiFi',
  operator: '运营商',
  simNumber: 'SIM 卡号',
  model: '型号',
  noSim: '未检测到 SIM 卡。',
  noSignal: '没有移动网络信号。',
  noAddress: '路由器未从运营商获取到地址。',
  noRoute: '路由器已获取地址，但无法访问互联网。',
  settings: '设置',
  accessPoint: '接入点',
  asleep: '夜间已关闭',
  notRunning: '未运行',
  starting: '正在启动',
  repeater: '无线中继',
  noCable: 'WAN 口未插网线。',
}
