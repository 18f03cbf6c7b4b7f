import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const routerPackages: Translation<typeof messages> = {
  title: '缺少软件包',
  pageNeeds: '此页面需要路由器上尚未安装的软件：{names}。',
  partNeeds: '此页面的部分功能需要路由器上尚未安装的软件：{names}。',
  howToInstall: '请在路由器联网时通过 SSH 登录并运行：',
  afterUpgrade: '固件升级会移除以此方式安装的软件包。',
  lookAgain: '重新检查',
  stillMissing: '尚未安装。',
}
