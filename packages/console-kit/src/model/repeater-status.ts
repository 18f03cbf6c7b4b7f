import type { InterfaceStatus } from './interfaces'
import type { Reading } from './resource'

// In a file of its own, as the first chunk holds all of a file or none, and on OpenWrt Home does not read this.

/** The repeater's link. It is up once it has an address. With `pausesOwnWifi`, its band is silent while it is down. */
export const wifiRepeaterStatus: Reading<InterfaceStatus & { pausesOwnWifi?: boolean }> = {
  kind: 'reading',
  id: 'wifiRepeaterStatus',
  pollMs: 3000,
}
