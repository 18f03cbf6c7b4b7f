import { parseHost } from '../../model/parsers/host'
import { parsePort } from '../../model/parsers/port'
import { optional } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Reading, Settings } from '../../model/resource'
import type { Parser } from '../../model/schema'
import type { TunnelStatus } from '../tunnel/model'
import { hasPassphrase, pem, refuseMissing } from './pem'

/** An OpenVPN client that signs in with a certificate. */
export interface OpenVpnClient {
  enabled: boolean
  remote: string
  port: number | null
  protocol: 'udp' | 'tcp'
  device: 'tun' | 'tap'
  /** The authority's certificates, as PEM text. */
  ca: string
  /** The client's certificate, as PEM text. */
  cert: string
  /** The client's private key, as PEM text. */
  key: string
}

function parseKey(input: unknown): string {
  const key = pem('PRIVATE KEY')(input)
  return hasPassphrase(key) ? refuse('vpnNeeds', { needs: 'askpass' }) : key
}

/** The OpenVPN client. */
export const openVpnClient: Settings<OpenVpnClient> = {
  kind: 'settings',
  id: 'openVpnClient',
  secrets: ['key'],
  rules({ enabled, port, cert }, { stored }) {
    // A router that reads its key back as empty would pair a new certificate with the old key.
    const hasNewCert = stored && cert && cert !== stored.cert
    const needed = (parser: Parser<string>) => (enabled ? parser : optional(parser))
    return {
      remote: needed(parseHost),
      port: enabled || port ? parsePort : () => null,
      ca: needed(pem('CERTIFICATE')),
      cert: needed(pem('CERTIFICATE')),
      key: (input) => (hasNewCert && !input ? refuseMissing('PRIVATE KEY') : needed(parseKey)(input)),
    }
  },
}

/** The state of `openVpnClient`. */
export const openVpnStatus: Reading<TunnelStatus> = { kind: 'reading', id: 'openVpnStatus', pollMs: 5000 }
