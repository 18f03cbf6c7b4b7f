import type { Command, Reading } from '../../model/resource'

/** What passed through a port, or on one day. Downstream is towards the terminals. */
export interface FlowVolume {
  /** The port's name, or the day as `2026-03-01`. */
  name?: string
  downstreamBytes?: number
  upstreamBytes?: number
}

/** What a router has counted. The WAN and LAN totals are in `wanStatus` and `lanStatus`. */
export interface FlowCounts {
  ports?: FlowVolume[]
  /** The uplink's volume per day. */
  days?: FlowVolume[]
  /** Newest first. */
  log?: string
}

/** Data volume per port and per day. */
export const flowCounts: Reading<FlowCounts> = { kind: 'reading', id: 'flowCounts' }

/** Has the router bring `flowCounts` up to date. */
export const recountFlow: Command = { kind: 'command', id: 'recountFlow', harmless: true }
