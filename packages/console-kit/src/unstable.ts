// What `@router/console` needs beyond the stable entries. Any release may change or remove these names.

export { openDevice } from './device/device'
export type { Saves } from './device/saves'
export { SupportLink } from './forms/errors/support-link'
export { useAccess } from './hooks/use-can'
export { MAY_ROLL_BACK, MAY_TELL_MODE_AND_AUTHORIZATION } from './host/abilities'
export { mayOpen, maySee } from './host/access'
export {
  HAS_FIRST_LOGIN,
  HAS_HELP,
  HAS_MODEM_PAGE,
  HAS_OWN_HOME,
  HAS_ROLES,
  HAS_SETUP,
  HAS_SUPPORT,
  HAS_TUNNEL_LINES,
} from './host/brand-options'
export { HostContext, useHost } from './host/host'
export { MAY_MOVE_LAN } from './host/operations'
export { formatTime } from './model/format'
export { readText } from './model/read-text'
export { clockOf } from './model/router-clock'
export { PageProvider } from './page-provider'
export { PageTitleContext } from './ui/card'
export { Icon } from './ui/icon'
