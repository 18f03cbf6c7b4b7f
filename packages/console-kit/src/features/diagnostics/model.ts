import { hostIn, parseHost } from '../../model/parsers/host'
import { parseIpv6 } from '../../model/parsers/ipv6'
import { cleanText, oneOf } from '../../model/parsers/text'
import type { Command } from '../../model/resource'
import type { Parser } from '../../model/schema'

/** A network tool that the router runs. */
export type DiagnosticTool = 'ping' | 'traceroute' | 'nslookup' | 'wget'

/** What to test, and how. */
export interface DiagnosticRequest {
  /** An IPv4 or IPv6 address, or a host name. */
  host: string
  tool: DiagnosticTool
  ipVersion: 4 | 6
}

/** An address of either family, or a name. A pasted URL means its host. */
const parseTarget: Parser<string> = (input) => {
  const text = cleanText(input)
  const host = /^\w*:\w*:/.test(text) ? text : hostIn(text, 'host').replace(/[[\]]/g, '')
  return host.includes(':') ? parseIpv6(host) : parseHost(host)
}

/** Only a name leaves a choice: an address cannot be reached over the other version. */
function parseIpVersion(input: unknown, { host = '' }: Partial<DiagnosticRequest>): 4 | 6 {
  const chosen = oneOf<4 | 6>([4, 6])(input)
  if (host.includes(':')) return 6
  return /^[\d.]+$/.test(host) ? 4 : chosen
}

/** Runs a network tool on the router, and gives its output as text. */
export const runDiagnostic: Command<DiagnosticRequest, string> = {
  kind: 'command',
  id: 'runDiagnostic',
  harmless: true,
  blank: { host: '', tool: 'ping', ipVersion: 4 },
  rules: () => ({
    host: parseTarget,
    tool: oneOf<DiagnosticTool>(['ping', 'traceroute', 'nslookup', 'wget']),
    ipVersion: parseIpVersion,
  }),
}
