import { HAS_PLAIN_PROFILES, HAS_WHOLE_PROFILES } from '../../host/brand-options'
import { parseHost } from '../../model/parsers/host'
import { parsePort } from '../../model/parsers/port'
import { optional } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Reading, Settings } from '../../model/resource'
import type { Parser } from '../../model/schema'
import type { TunnelStatus } from '../tunnel/model'
import type { OpenVpnClient } from './client'
import { hasPassphrase, pem, refuseMissing } from './pem'
import { wholeProfileRules } from './whole/rules'

export type { OpenVpnClient }

function parseKey(input: unknown): string {
  const key = pem('PRIVATE KEY')(input)
  return hasPassphrase(key) ? refuse('vpnNeeds', { needs: 'askpass' }) : key
}

const plainClient: Settings<OpenVpnClient> = {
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

/** The OpenVPN client. */
export const openVpnClient: Settings<OpenVpnClient> = HAS_WHOLE_PROFILES
  ? {
      kind: 'settings',
      id: 'openVpnClient',
      secrets: ['key', 'password', 'passphrase', 'tlsKey'],
      rules: (draft, context) =>
        HAS_PLAIN_PROFILES && draft.options === undefined
          ? { ...plainClient.rules?.(draft, context) }
          : wholeProfileRules(draft),
    }
  : plainClient

/** The state of `openVpnClient`. */
export const openVpnStatus: Reading<TunnelStatus> = { kind: 'reading', id: 'openVpnStatus', pollMs: 5000 }
