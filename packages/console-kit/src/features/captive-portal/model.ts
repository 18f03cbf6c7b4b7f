import { parseDomain, parseHost } from '../../model/parsers/host'
import { parseIpOrCidr } from '../../model/parsers/ip'
import { listOf } from '../../model/parsers/list'
import { parseMacList } from '../../model/parsers/mac-list'
import { parseAbsolutePath } from '../../model/parsers/path'
import { parsePort } from '../../model/parsers/port'
import { integer, optional, parseRequiredText, parseText } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'

/** The portal at which WiFi users sign in before they reach the internet. */
export interface CaptivePortal {
  enabled: boolean
  gatewayId: string
  checkIntervalSeconds: number | null
  clientTimeoutMinutes: number | null
  server: string
  port: number | null
  path: string
  ssl: boolean
  sslPort: number | null
  /** Domains, addresses and networks that anyone may reach. */
  allowedDestinations: string[]
  /** Terminals that need not sign in. */
  allowedMacs: string[]
}

const parseDestination = (entry: unknown): string =>
  (/^[\d.]+(\/|$)/.test(`${entry}`) ? parseIpOrCidr : parseDomain)(entry)

/** The certification portal. */
export const captivePortal: Settings<CaptivePortal> = {
  kind: 'settings',
  id: 'captivePortal',
  rules: ({ enabled, ssl }) => ({
    gatewayId: enabled ? parseRequiredText : parseText,
    checkIntervalSeconds: integer(60, 120),
    clientTimeoutMinutes: integer(5, 100),
    server: enabled ? parseHost : optional(parseHost),
    port: parsePort,
    path: enabled ? parseAbsolutePath : optional(parseAbsolutePath),
    sslPort: ssl !== false && parsePort,
    allowedDestinations: listOf(parseDestination),
    allowedMacs: parseMacList,
  }),
}
