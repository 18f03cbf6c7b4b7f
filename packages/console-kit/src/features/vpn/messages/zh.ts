import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpn: Translation<typeof messages> = {
  signIn: '登录方式',
  passphrase: '私钥密码',
  tlsMode: 'TLS 保护',
  tlsKey: 'TLS 密钥',
  options: '其他选项',
  missingFiles: '请在此继续添加文件：{names}',
  badLogin: '服务器拒绝了用户名或密码。',
  badPassphrase: '私钥密码错误。',
  unreachable: '服务器无响应。',
  expired: '证书已过期，或路由器时间错误。',
  untrusted: '服务器证书与配置文件不匹配。',
  noCipher: '服务器需要其他加密方式。',
  needsRestart: '请重启路由器以使用新软件包。',
  stopped: 'VPN 无法以当前设置启动。',
  pptpBroken: 'PPTP 的加密已被破解：他人可以读取您的流量和密码。',
  l2tpPlain: '没有 IPsec 的 L2TP 不加密：他人可以读取您的流量。',
}
