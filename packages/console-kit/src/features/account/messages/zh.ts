import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const account: Translation<typeof messages> = {
  signIn: '登录',
  signingIn: '正在登录…',
  wrongPassword: '用户名或密码错误，请重试',
  unknownUser: '用户不存在',
  networkError: '网络或服务器错误，请检查网络设置后重试',
  expired: '您长时间未操作，请重新登录',
  changePassword: '修改密码',
  oldPassword: '旧密码',
  newPassword: '新密码',
  repeatedPassword: '确认新密码',
  wrongOldPassword: '旧密码错误',
  shortPassword: '密码长度不能少于 5 位',
  passwordsDiffer: '两次输入的新密码不一致，请重试',
  passwordUpdated: '密码已更新',
  othersStay: '其他浏览器仍保持登录。',
  knownPassword: '此密码广为人知，请另选一个。',
}
