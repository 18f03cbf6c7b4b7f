import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const search: Translation<typeof messages> = {
  label: '页面或关键词',
  noMatch: '没有匹配的结果。',
  cellular: '移动网络',
  terminals: '设备',
  qos: '限速',
  wifi: '无线密码 信道',
  password: '密码',
  block: '禁止',
  acl: '禁止 端口',
  backup: '恢复出厂设置',
  time: '时区',
  traffic: '流量',
  dhcp: '保留 固定',
  parental: '禁止 孩子 儿童',
  guest: '客人 密码',
  signOut: '注销',
  restart: '重新启动',
  mode: '模式',
  reboot: '重启',
}
