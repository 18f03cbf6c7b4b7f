import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const tunnel: Translation<typeof messages> = {
  vpn: 'VPN 客户端',
  description: '连接到 VPN 服务器。',
  type: '类型',
  server: '服务器地址',
  defaultRoute: '使用默认路由',
  pptpOptions: 'PPTP 选项',
  received: '已接收',
  sent: '已发送',
  uptime: '运行时间',
  log: '日志',
  port: '端口',
  device: '设备类型',
  ca: 'CA 证书',
  cert: '客户端证书',
  key: '私钥',
  profile: '导入配置文件',
  imported: '请检查后保存。',
  unused: '未使用：{names}',
  cannotConnect: '路由器不支持，无法连接：{names}',
  missing: '缺少“{marker}”。',
  unmatched: '“{marker}”未配对。',
  size: '最多 {max} KiB。',
}
