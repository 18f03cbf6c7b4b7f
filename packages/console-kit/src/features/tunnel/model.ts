import { parseHost } from '../../model/parsers/host'
import { optional, parseRequiredText, parseSecret, parseText } from '../../model/parsers/text'
import type { Reading, Settings } from '../../model/resource'

/** A PPTP or L2TP client. */
export interface TunnelClient {
  enabled: boolean
  /** Only `vpnClient` has it. */
  type: 'pptp' | 'l2tp'
  server: string
  username: string
  password: string
  /** All traffic goes through the tunnel. */
  defaultRoute: boolean
  /** Free text for the PPP daemon. Only `vpnClient` has it. */
  pptpOptions: string
}

/** Why a tunnel does not come up. With `stopped`, its program has refused the settings. */
export type TunnelFailure =
  'login' | 'passphrase' | 'unreachable' | 'expired' | 'untrusted' | 'encryption' | 'needs-restart' | 'stopped'

/** The live state of a tunnel. */
export interface TunnelStatus {
  connected?: boolean
  address?: string
  receivedBytes?: number
  sentBytes?: number
  uptimeSeconds?: number
  /** Where the router tells. */
  failure?: TunnelFailure
  /** What the router logged of the failure. */
  logLine?: string
}

const client: Omit<Settings<TunnelClient>, 'id'> = {
  kind: 'settings',
  secrets: ['password'],
  rules: ({ enabled, type }) => ({
    server: enabled ? parseHost : optional(parseHost),
    username: enabled ? parseRequiredText : parseText,
    password: enabled ? parseSecret : undefined,
    pptpOptions: type === 'pptp' && parseText,
  }),
}

const live = { kind: 'reading', pollMs: 5000 } as const

/** The PPTP client. */
export const pptpClient: Settings<TunnelClient> = { id: 'pptpClient', ...client }

/** The L2TP client. */
export const l2tpClient: Settings<TunnelClient> = { id: 'l2tpClient', ...client }

/** The one client of a router that speaks either protocol. */
export const vpnClient: Settings<TunnelClient> = { id: 'vpnClient', ...client }

/** The state of `pptpClient`. */
export const pptpStatus: Reading<TunnelStatus> = { id: 'pptpStatus', ...live }

/** The state of `l2tpClient`. */
export const l2tpStatus: Reading<TunnelStatus> = { id: 'l2tpStatus', ...live }

/** The state of `vpnClient`. */
export const vpnStatus: Reading<TunnelStatus> = { id: 'vpnStatus', ...live }

/** The log of `vpnClient`, newest line first. */
export const vpnLog: Reading<{ text?: string }> = { id: 'vpnLog', ...live }
