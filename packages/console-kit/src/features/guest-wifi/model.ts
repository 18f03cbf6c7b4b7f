import type { Settings } from '../../model/resource'
import { changesAccess, credentialRules, type WifiCredentials } from '../../model/wifi-security'

/** A second network, for visitors. */
export interface GuestWifi extends WifiCredentials {
  enabled: boolean
}

/**
 * The guest network.
 *
 * @example
 * await device.update(guestWifi, { enabled: false })
 */
export const guestWifi: Settings<GuestWifi> = {
  kind: 'settings',
  id: 'guestWifi',
  secrets: ['password'],
  rules: (draft, { choices }) => credentialRules(draft, choices),
  disruption: (next, stored) => changesAccess(next, stored) && { kind: 'rejoin' },
}
