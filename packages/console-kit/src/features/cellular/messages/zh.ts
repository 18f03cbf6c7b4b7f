import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cellular: Translation<typeof messages> = {
  description: 'SIM 卡上网设置。',
  cellularFirst: '4G 优先',
  preferredModule: '优先模块',
  module: '模块 {number}',
  preferredSim: '优先 SIM 卡',
  autoSwitchSim: '断线自动切换 SIM 卡',
  autoApn: '自动填写 APN',
  country: '国家/地区',
  carrier: '运营商',
  dialMethod: '拨号方式',
  dialNumber: '拨号号码',
  characters: '只能使用 {allowed}',
  digits: '请输入 {count} 位数字。',
  sendPin: '发送 PIN',
  pinWarning: 'PIN 错误三次将锁定 SIM 卡。',
  imeiDescription: '模块在网络中的标识。',
  checkDigit: '校验位错误。',
  changeImei: '修改 IMEI',
  imeiWarning: '部分国家的法律限制此操作。',
}
