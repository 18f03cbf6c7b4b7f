// What `@router/console` needs beyond the stable entries. Any release may change or remove these names.
export { formatTime } from './model/format'
export { zoneOffsetSeconds } from './model/time-zone'
export { Icon } from './ui/icon'
