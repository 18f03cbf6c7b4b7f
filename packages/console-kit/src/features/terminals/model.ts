import type { Neighbour } from '../../model/neighbours'
import { parseMac } from '../../model/parsers/mac'
import type { Command, Reading } from '../../model/resource'

/** All that a router knows of one terminal. */
export interface Terminal extends Neighbour {
  mac: string
  /** The WiFi network or the interface that it is on. */
  network?: string
  /** Negative in dBm, positive in percent. */
  signal?: number
  megabitsPerSecond?: number
  bandwidthMegahertz?: number
  /** Also by the blacklist. Missing where `blockTerminal` has no effect, as on a cable. */
  blocked?: boolean
}

/** WiFi clients, leases and the ARP table as one list, with one entry per MAC. */
export const terminals: Reading<Terminal[]> = { kind: 'reading', id: 'terminals', pollMs: 10_000 }

/** Whether one terminal is to be kept off the WiFi. */
export interface TerminalBlock {
  mac: string
  blocked: boolean
}

/** Blocks a terminal, or lets it back in. */
export const blockTerminal: Command<TerminalBlock> = {
  kind: 'command',
  id: 'blockTerminal',
  blank: { mac: '', blocked: true },
  rules: () => ({ mac: parseMac }),
  shownBy: terminals,
  isDone({ mac, blocked }, shown: Terminal[], { acknowledged }) {
    // A terminal that is not listed has left, or has not come back yet.
    const state = shown.find((terminal) => terminal.mac === mac)?.blocked
    return state === undefined ? acknowledged || undefined : state === blocked
  },
}
