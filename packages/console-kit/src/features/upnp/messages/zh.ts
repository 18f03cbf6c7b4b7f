import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upnp: Translation<typeof messages> = {
  title: 'UPnP',
  keywords: '游戏 主机 开放端口',
  description: '允许游戏和应用自行开放端口。',
  switchOn: '开启',
  switchOnWarning: '届时网络中的任何程序都可以不经询问向互联网开放端口。',
  openPorts: '已开放的端口',
  empty: '没有终端开放端口。',
  terminal: '终端',
  purpose: '用途',
  closePort: '关闭端口',
  closeWarning: '使用 {name} 的连接将中断。该终端可能会再次开放此端口。',
  needsPackage: '要显示列表，路由器需要安装 luci-app-upnp 软件包。',
}
