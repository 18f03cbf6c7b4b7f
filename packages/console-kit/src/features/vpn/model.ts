import type { Reading } from '../../model/resource'
import type { VpnState } from '../vpn-status/model'

/** A tunnel that is switched on, and what it carries. */
export interface VpnTunnel {
  /** Its kind, such as `OpenVPN`. */
  name: string
  state: VpnState
}

/** The OpenVPN, PPTP and L2TP tunnels that are switched on. */
export const vpnTunnels: Reading<VpnTunnel[]> = { kind: 'reading', id: 'vpnTunnels', pollMs: 15_000 }
