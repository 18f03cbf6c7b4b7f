import { byteLength, cleanText } from '../../../model/parsers/text'
import { refuse } from '../../../model/problem'
import { wordsOf } from '../words'

/**
 * The only directives that reach the router, each with all that may follow it. OpenVPN runs as root, so none of them
 * names a file, a program or a socket, or sets a variable.
 */
const ALLOWED: readonly (readonly [names: RegExp, values: RegExp])[] = [
  [/^(remote-random(-hostname)?|float|route-nopull|auth-nocache|push-peer-info|block-ipv6)$/, /^$/],
  [/^(tun-mtu(-extra)?|fragment|ping(-restart)?|reneg-sec|hand-window|(connect|server-poll)-timeout)$/, /^\d{1,9}$/],
  [/^(keepalive|connect-retry|explicit-exit-notify|mssfix|replay-window)$/, /^(\d{1,9}( \d{1,9}| mtu| fixed)?)?$/],
  [/^(auth|cipher|data-ciphers(-fallback)?|tls-(cipher(suites)?|groups|cert-profile))$/, /^[\w:+!?@=-]+$/],
  [/^(comp-lzo|compress|allow-compression)$/, /^(yes|no|adaptive|asym|lzo|lz4|(lz4|stub)-v2|stub)?$/],
  [/^remote$/, /^\w[\w.:-]*( \d{1,5}( (udp|tcp))?)?$/],
  [/^key-direction$/, /^[01]$/],
  [/^tls-version-m(in|ax)$/, /^1\.\d( or-highest)?$/],
  [/^remote-cert-tls$/, /^server$/],
  [/^remote-cert-e?ku$/, /^[\w. "]+$/],
  [/^verify-x509-name$/, /^("[^"]+"|[^ "]+)( (subject|name|name-prefix))?$/],
  [/^peer-fingerprint$/, /^[\da-f]{2}(:[\da-f]{2}){31}$/i],
  [/^redirect-gateway$/, /^((def1|local|autolocal|bypass-dhcp|bypass-dns|block-local|ipv6|!ipv4)( |$))*$/],
  [/^route$/, /^\w[\w.-]*( ([\d.]+|default|vpn_gateway|net_gateway)){0,3}$/],
  [/^route-ipv6$/, /^[\da-f:]+\/\d{1,3}$/i],
  [/^dhcp-option$/, /^[A-Z6-]+( \w[\w.:-]*)?$/],
  [/^pull-filter$/, /^(accept|ignore|reject) ("[^"]+"|[^ "]+)$/],
]

// OpenVPN reads a line in pieces of 256 bytes.
const MAX_LINE_BYTES = 250

/** Names the directive that cannot be taken. */
export const refuseOption = (name: string, line: number): never => refuse('unsafeOption', { name, line })

/** What OpenVPN no longer takes, or what would replace the uplink's own route, in its present form. */
function modernised([name = '', ...values]: readonly string[]): string[] {
  if (name === 'ncp-ciphers') return ['data-ciphers', ...values]
  if (name === 'ns-cert-type') return ['remote-cert-tls', ...values]
  if (name === 'tls-remote') return ['verify-x509-name', ...values, 'name-prefix']
  return name === 'redirect-gateway' && !values.includes('def1') ? [name, 'def1', ...values] : [name, ...values]
}

/**
 * A directive, written afresh from its words, or nothing if it is not on the list. One that is, but with other values,
 * is refused: to drop it might drop a check of the server.
 */
export function allowedLine(words: readonly string[], lineNumber: number): string | undefined {
  const [name = '', ...values] = modernised(words)
  const pattern = ALLOWED.find(([names]) => names.test(name))?.[1]
  const text = values.map((value) => (/^[\w.:+!?@=/-]+$/.test(value) ? value : `"${value}"`)).join(' ')
  const line = `${name} ${text}`.trim()
  const isPlain = !/["\\\p{Cc}]/u.test(values.join('')) && byteLength(line) <= MAX_LINE_BYTES
  return pattern && (isPlain && pattern.test(text) ? line : refuseOption(name, lineNumber))
}

/** Since 2.6, OpenVPN offers the server the cipher of a `cipher` line only if these two name it. */
function cipherLines(lines: readonly string[]): string[] {
  const directive = (name: string) => lines.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1)
  const cipher = directive('cipher')
  // OpenSSL 3 has no Blowfish, and OpenVPN would not start with it in the list.
  if (!cipher || /^(BF-|none)/i.test(cipher) || directive('data-ciphers-fallback')) return []
  const list = directive('data-ciphers') ? [] : [`data-ciphers AES-256-GCM:AES-128-GCM:?CHACHA20-POLY1305:${cipher}`]
  return [...list, `data-ciphers-fallback ${cipher}`]
}

/** Directives, one to a line. Any that is not on the list is refused. */
export function parseOptions(input: unknown): string {
  const lines = `${input ?? ''}`.split(/\r\n?|\n/).flatMap((line, index) => {
    const words = wordsOf(cleanText(line))
    return words.length ? (allowedLine(words, index + 1) ?? refuseOption(`${words[0]}`, index + 1)) : []
  })
  return [...new Set([...lines, ...cipherLines(lines)])].join('\n')
}
