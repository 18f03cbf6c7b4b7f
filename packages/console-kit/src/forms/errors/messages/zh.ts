import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const errors: Translation<typeof messages> = {
  failed: '操作失败',
  unreachable: '路由器网络错误，请检查路由器网络状态',
  unauthorized: '请重新登录。',
  malformed: '无法解析路由器的响应。',
  unsupported: '此路由器不支持该功能。',
  interrupted: '结果未知，请先确认再重试。',
  notSaved: '路由器未保存此更改。',
  conflict: '该设置已在别处被修改，请检查后重试。',
  rolledBack: '路由器已撤销更改。',
  support: '需要帮助？',
}
