import type { Settings } from '../../model/resource'

/** The firewall's general switches. */
export interface Firewall {
  enabled: boolean
  synFloodProtection: boolean
  ipv6Disabled: boolean
  /** Whether ICMP redirects may change the router's routes. */
  acceptRedirects: boolean
  wanPingBlocked: boolean
}

/** The firewall's general settings. */
export const firewall: Settings<Firewall> = { kind: 'settings', id: 'firewall' }
