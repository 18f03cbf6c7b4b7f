import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const upgrade: Translation<typeof messages> = {
  title: '固件升级',
  description: '安装新固件，完成后路由器将重启。',
  current: '当前版本',
  latest: '最新版本',
  source: '升级方式',
  local: '本地',
  remote: '远程',
  online: '在线',
  file: '固件文件',
  name: '固件名称',
  keepSettings: '保留配置',
  upgrade: '升级',
  check: '检查更新',
  upToDate: '当前版本已是最新版本。',
  keepWarning: '路由器将重启并断网几分钟，请勿断电。',
  dropWarning: '所有设置（包括 WiFi 名称和密码）都将被清除。',
  uploadFailed: '文件上传失败',
  downloadFailed: '文件下载失败',
  cannotKeep: '此固件无法保留配置。',
  failed: '升级失败',
}
