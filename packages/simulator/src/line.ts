import { type Router, slot } from './router'

/** What lies between the router and the internet, and around it. Everything starts out working. */
export interface UplinkState {
  /** A cable is in the WAN port. */
  cable: boolean
  sim: boolean
  /** The modem's reception. */
  signal: boolean | 'weak'
  /** The provider hands out an address. */
  lease: boolean
  /** The provider's gateway answers, and passes traffic on. */
  gateway: boolean
  /** Anything beyond that gateway answers. */
  internet: boolean
  /** Names are resolved. */
  dns: boolean
  /** The share of packets that get lost beyond the gateway. */
  lossPercent: number
  /** What is added to every round trip beyond the gateway. */
  delayMs: number
  /** Five more networks are loud on this 2.4 GHz channel. 0 is none. */
  crowdedChannel: number
}

const line = slot(
  'line',
  (): UplinkState => ({
    cable: true,
    sim: true,
    signal: true,
    lease: true,
    gateway: true,
    internet: true,
    dns: true,
    lossPercent: 0,
    delayMs: 0,
    crowdedChannel: 0,
  }),
)

export const lineOf = (router: Router): UplinkState => router.volatile(line)

export function setLine(router: Router, state: Partial<UplinkState>): void {
  // A restart that is over must be completed first, or it would undo this.
  router.isUp()
  const known = Object.keys(lineOf(router))
  for (const [name, value] of Object.entries(state)) {
    if (!known.includes(name)) throw new TypeError(`Unknown uplink state "${name}". Choose from: ${known.join(', ')}.`)
    if (value !== undefined) Object.assign(lineOf(router), { [name]: value })
  }
}

/** Whether a packet gets past the gateway. */
const isOpen = (router: Router): boolean => lineOf(router).gateway && lineOf(router).internet

/** Whether a connection to a site comes about. */
export const carries = (router: Router): boolean => isOpen(router) && lineOf(router).lossPercent < 100

export const resolves = (router: Router): boolean => isOpen(router) && lineOf(router).dns

/** The round trips of a ping that are answered, by sequence number, from those of a sound line. */
export function roundTrips(router: Router, soundMs: readonly number[], toGateway: boolean): [number, number][] {
  const { gateway, lossPercent, delayMs } = lineOf(router)
  if (toGateway) return gateway ? soundMs.map((_, seq) => [seq, 1.1]) : []
  const lost = isOpen(router) ? Math.round((soundMs.length * lossPercent) / 100) : soundMs.length
  return soundMs.map((time, seq): [number, number] => [seq, time + delayMs]).slice(lost)
}

/** The access points that crowd a channel. */
export function crowdOf(router: Router): { ssid: string; bssid: string; channel: number; dbm: number }[] {
  const channel = lineOf(router).crowdedChannel
  return (channel ? [1, 2, 3, 4, 5] : []).map((flat) => ({
    ssid: `Tower ${flat}`,
    bssid: `02:5e:30:00:00:0${flat}`,
    channel,
    dbm: -50 - 3 * flat,
  }))
}
