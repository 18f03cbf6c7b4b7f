import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cloud: Translation<typeof messages> = {
  loginTitle: '云登录',
  loginDescription: '远程访问路由器。',
  loggedIn: '已登录',
  loggedOut: '未登录',
  loginId: '云登录 ID',
  remoteUrl: '远程访问地址',
  title: '云管理',
  description: '通过平台管理路由器。',
  account: '平台账号',
  remark: '设备备注',
  report: '上报到平台',
  operate: '操作',
  signIn: '登录',
  register: '注册',
  wrongPassword: '用户名或密码错误，请重试',
  accountTaken: '账号已存在。',
  leave: '退出账号',
  leaveWarning: '退出后，平台将无法再管理此路由器。',
}
