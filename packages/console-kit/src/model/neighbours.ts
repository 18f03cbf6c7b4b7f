import type { Reading } from './resource'

/** A terminal that the router has seen. */
export interface Neighbour {
  name?: string
  address?: string
  mac?: string
}

/** The terminals to offer wherever a MAC or LAN address is asked for. */
export const neighbours: Reading<Neighbour[]> = { kind: 'reading', id: 'neighbours' }

/** An address that a terminal holds now. */
export interface DhcpLease extends Neighbour {
  remainingSeconds?: number
}
