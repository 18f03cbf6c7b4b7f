// What `@router/console` needs beyond the stable entries. Any release may change or remove these names.

export { openDevice } from './device/device'
export type { Saves } from './device/saves'
export { SupportLink } from './forms/errors/support-link'
export { useAccess } from './hooks/use-can'
export { MAY_ROLL_BACK, MAY_TELL_MODE_AND_AUTHORIZATION } from './host/abilities'
export { mayOpen, maySee } from './host/access'
export { HAS_FIRST_LOGIN, HAS_OWN_HOME, HAS_ROLES, HAS_SUPPORT } from './host/brand-options'
export { formatTime } from './model/format'
export { readText } from './model/read-text'
export { zoneOffsetSeconds } from './model/time-zone'
export { PageProvider } from './page-provider'
export { Icon } from './ui/icon'
