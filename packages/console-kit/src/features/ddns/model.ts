import { parseDomain, parseHost } from '../../model/parsers/host'
import { integer, optional, parseSecret, parseText } from '../../model/parsers/text'
import type { Reading, Settings } from '../../model/resource'

const POLL_MS = 10_000

/** An account that keeps a domain pointed at the router. */
export interface Ddns {
  enabled: boolean
  /** The provider, by its host name. */
  server: string
  domain: string
  /** Empty where the provider takes a token, which goes in `password`. */
  username: string
  password: string
  intervalSeconds: number | null
  maxLogLines: number | null
  /** The longest wait for the provider's answer. */
  timeoutSeconds: number | null
  note: string
}

/** Dynamic DNS. The account is required only while it is on. */
export const ddns: Settings<Ddns> = {
  kind: 'settings',
  id: 'ddns',
  secrets: ['password'],
  rules: ({ enabled }) => ({
    server: enabled ? parseHost : optional(parseHost),
    domain: enabled ? parseDomain : optional(parseDomain),
    username: parseText,
    password: enabled ? parseSecret : String,
    intervalSeconds: enabled !== false && integer(600),
    maxLogLines: integer(100),
    timeoutSeconds: integer(5),
    note: parseText,
  }),
}

/** Whether the last dynamic DNS update succeeded. `updated` is missing before the first. */
export const ddnsStatus: Reading<{ updated?: boolean }> = { kind: 'reading', id: 'ddnsStatus', pollMs: POLL_MS }

/** The dynamic DNS client's log, newest line first. */
export const ddnsLog: Reading<{ text?: string }> = { kind: 'reading', id: 'ddnsLog', pollMs: POLL_MS }
