import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const demo: Translation<typeof messages> = {
  title: '演示',
  notice: '路由器由此浏览器标签页模拟，不会连接真实的路由器。',
  signInAs: '以 {username} 身份登录',
  password: '密码：{password}',
  refused: '登录失败。如果您修改过密码，请输入新密码或重新开始。',
  startOver: '重新开始',
}
