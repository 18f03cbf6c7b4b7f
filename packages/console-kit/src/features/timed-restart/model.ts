import type { Settings } from '../../model/resource'
import { parseTime, parseWeekdays } from '../../model/schedule'

/** When a router restarts by itself. */
export interface TimedRestart {
  enabled: boolean
  /** Such as `03:30`, in the router's time zone. */
  time: string
  /** 0 is Sunday. All seven mean daily. */
  weekdays: number[]
}

/** The restart schedule. */
export const timedRestart: Settings<TimedRestart> = {
  kind: 'settings',
  id: 'timedRestart',
  rules: ({ enabled }) => ({ time: enabled !== false && parseTime, weekdays: enabled !== false && parseWeekdays }),
}
