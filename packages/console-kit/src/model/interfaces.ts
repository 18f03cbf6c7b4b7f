import type { Reading } from './resource'

const SLOW_POLL_MS = 30_000

/** Rates and totals of one interface, as the router sees them: received is downstream on an uplink. */
export interface Traffic {
  receivedBytesPerSecond?: number
  sentBytesPerSecond?: number
  receivedBytes?: number
  sentBytes?: number
}

/** The live state of a wired interface. */
export interface InterfaceStatus extends Traffic {
  protocol?: string
  address?: string
  mac?: string
  ipv6Addresses?: string[]
  uptimeSeconds?: number
}

/** The WAN's state, with the traffic of the uplink. */
export const wanStatus: Reading<InterfaceStatus> = { kind: 'reading', id: 'wanStatus', pollMs: 3000 }

/** The LAN's state and traffic. */
export const lanStatus: Reading<InterfaceStatus> = { kind: 'reading', id: 'lanStatus', pollMs: SLOW_POLL_MS }

/** The addresses that an interface has now. */
export interface Addressing {
  address?: string
  netmask?: string
  gateway?: string
  dnsServers?: string[]
  mac?: string
  /** Of the LAN: the router's further inner networks, such as the guests', in CIDR form. */
  otherNetworks?: string[]
}

/** The WAN's address, mask, gateway and DNS servers. */
export const wanAddressing: Reading<Addressing> = { kind: 'reading', id: 'wanAddressing', pollMs: SLOW_POLL_MS }

/** The LAN's address and mask. */
export const lanAddressing: Reading<Addressing> = { kind: 'reading', id: 'lanAddressing', pollMs: SLOW_POLL_MS }

/** How a router reaches the internet, and which of its ports have a link. */
export interface Topology {
  /** `ethernet`, `cellular`, `repeater`, `none`, or the router's own word. */
  uplink?: string
  /** The address in the joined WiFi, while that is the uplink and the router says so here. */
  repeaterAddress?: string
  /** It has no WAN, and only links its terminals to another router. */
  isAccessPoint?: boolean
  ports?: { name?: string; connected?: boolean; isWan?: boolean }[]
}

/** The uplink in use, and the ports. */
export const topology: Reading<Topology> = { kind: 'reading', id: 'topology', pollMs: SLOW_POLL_MS }

/** A cellular module and its SIM. */
export interface ModemSignal {
  operator?: string
  model?: string
  imei?: string
  /** The ICCID. It is missing when no SIM is in. */
  simNumber?: string
  simSlot?: string
  /** Such as `5G` or `LTE`. */
  technology?: string
  /** Negative in dBm, positive in percent. */
  signal?: number
}

/** One entry per cellular module. */
export const modemSignals: Reading<ModemSignal[]> = { kind: 'reading', id: 'modemSignals', pollMs: SLOW_POLL_MS }

/** The data connection of each cellular module, in the order of `modemSignals`. */
export const modemLinks: Reading<InterfaceStatus[]> = { kind: 'reading', id: 'modemLinks', pollMs: SLOW_POLL_MS }

/** One WiFi network on one radio. */
export interface WifiBroadcast {
  enabled?: boolean
  ssid?: string
  gigahertz?: number
  /** Why it is not on the air, although it is switched on. Starting includes listening for radar; asleep is off for the night. */
  trouble?: 'starting' | 'failed' | 'asleep'
}

/** One WiFi band at a glance. While its main network is off and another is on, it shows that other. */
export interface RadioStatus extends WifiBroadcast {
  mac?: string
  /** 0 is automatic. */
  channel?: number
  /** All but the main network on this band, and the networks on bands that have no settings of their own. */
  otherBroadcasts?: WifiBroadcast[]
}

/** The 2.4 GHz radio. */
export const radio2: Reading<RadioStatus> = { kind: 'reading', id: 'radio2', pollMs: SLOW_POLL_MS }

/** The 5 GHz radio. */
export const radio5: Reading<RadioStatus> = { kind: 'reading', id: 'radio5', pollMs: SLOW_POLL_MS }

/** One of the two radios. */
export type WifiBand = '2.4g' | '5g'
