import { localTime } from '../../local-time'
import { type Router, slot } from '../../router'
import { GET, type Operations, POST } from '../operation'
import { timeSettings } from './time-settings'
import { DOWNSTREAM, trafficOf, UPSTREAM } from './traffic'

const DAY_MS = 86_400_000
const MAX_LOG_LINES = 20
/** Each port's share of the traffic. The rest of the LAN's goes over WiFi. */
const PORT_SHARES = { WAN: 1, LAN1: 0.4, LAN2: 0 }

const counted = slot('flow', (): { figures?: object; log: string[] } => ({ log: [] }))

function daysOf(now: number): object[] {
  const today = Math.floor(now / DAY_MS)
  return Array.from({ length: 7 }, (_, age) => {
    const day = today - age
    const seconds = ((age ? DAY_MS : now % DAY_MS) / 1000) * (0.6 + ((day * 5) % 7) / 8)
    return {
      date: new Date(day * DAY_MS).toISOString().slice(0, 10),
      down: `${Math.round(seconds * DOWNSTREAM)}`,
      up: `${Math.round(seconds * UPSTREAM)}`,
    }
  })
}

/** The figures stand still between two counts. */
function count(router: Router): void {
  const now = router.clock.now()
  const state = router.volatile(counted)
  const ports = Object.entries(PORT_SHARES).map(([port, share]) => {
    const { rxall, txall } = trafficOf(router, DOWNSTREAM * share, UPSTREAM * share)
    return { port, down: rxall, up: txall }
  })
  const time = localTime(router.stored(timeSettings).timezone)(now)
  state.figures = { ports, days: daysOf(now) }
  state.log = [`${time} counted ${ports.length} ports`, ...state.log].slice(0, MAX_LOG_LINES)
}

export const flowOperations: Operations = {
  get_days_traffic: GET((router) => {
    const state = router.volatile(counted)
    if (!state.figures) count(router)
    return { data: { ...state.figures, log: state.log.join('\n') } }
  }),
  refresh_days_traffic: POST(count),
}
