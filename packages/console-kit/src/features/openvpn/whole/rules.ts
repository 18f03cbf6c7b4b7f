import { parseHost } from '../../../model/parsers/host'
import { parsePort } from '../../../model/parsers/port'
import { byteLength, cleanText, oneOf, optional, parseRequiredText, parseSecret } from '../../../model/parsers/text'
import { refuse } from '../../../model/problem'
import type { Draft, Parser, Rules } from '../../../model/schema'
import type { OpenVpnClient } from '../client'
import { hasPassphrase, pem, refuseMissing } from '../pem'
import { parseOptions } from './directives'

/** The ways in which a shared key can guard the handshake. Each is the name of its directive. */
export const TLS_MODES = ['tls-auth', 'tls-crypt', 'tls-crypt-v2'] as const

const MAX_LOGIN_BYTES = 127

/** PEM text with nothing but base64 in its blocks, so that no part of it can pass for a directive. */
const strictPem =
  (kind: string): Parser<string> =>
  (input) => {
    // A key that is encrypted in the old way has two headers, which `pem` takes apart.
    const headers = /^Proc-Type:\s4,ENCRYPTED\nDEK-Info:\s([\w,-]+)\n+/gm
    const text = pem(kind)(input)
    const isPlain = (line: string) => /^([A-Za-z\d+/=]+|-----[\w ]+-----)$/.test(line)
    if (!text.replace(headers, '').split('\n').every(isPlain)) refuse('pemDamaged')
    return text.replace(headers, 'Proc-Type: 4,ENCRYPTED\nDEK-Info: $1\n\n')
  }

const tlsKeyOf =
  (mode?: string): Parser<string> =>
  (input) => {
    const label = mode === 'tls-crypt-v2' ? 'OpenVPN tls-crypt-v2 client key' : 'OpenVPN Static key V1'
    const [begin, end] = [`-----BEGIN ${label}-----`, `-----END ${label}-----`]
    const text = cleanText(input).normalize('NFKC') || refuse('required')
    const rest = text.split(begin)[1] ?? refuseMissing(label)
    const body = new RegExp(`^([A-Za-z\\d+/=\\s]+)${end}`).exec(rest)?.[1]?.trim() || refuse('pemDamaged')
    return [begin, ...body.split(/\s+/), end].join('\n')
  }

/** OpenVPN reads these from a file, a line each. The start script writes it with `echo`, which has options. */
const oneLine =
  (parser: Parser<string>): Parser<string> =>
  (input) => {
    const text = parser(input)
    if (byteLength(text) > MAX_LOGIN_BYTES) refuse('tooManyBytes', { max: MAX_LOGIN_BYTES })
    if (/^-[neE]+$/.test(text)) refuse('invalid')
    return /\p{Cc}/u.test(text) ? refuse('ascii') : text
  }

const parseServer: Parser<string> = (input) =>
  /^[\da-f]+(:[\da-f]{0,4}){2,7}$/i.exec(cleanText(input))?.[0] ?? parseHost(input)

/** The rules of `openVpnClient` on a router that takes a profile whole. A field that the profile has no use for does not apply. */
export function wholeProfileRules({
  enabled,
  signIn,
  tlsMode,
  key,
  options,
}: Draft<OpenVpnClient>): Rules<OpenVpnClient> {
  const needed = (parser: Parser<string>) => (enabled ? parser : optional(parser))
  const hasLogin = signIn !== 'certificate'
  const hasCertificate = signIn !== 'password'
  const isPinned = /^peer-fingerprint /m.test(`${options}`)
  return {
    remote: needed(parseServer),
    port: parsePort,
    protocol: oneOf(['udp', 'tcp'] as const),
    device: oneOf(['tun', 'tap'] as const),
    signIn: oneOf(['certificate', 'password', 'both'] as const),
    username: hasLogin && needed(oneLine(parseRequiredText)),
    password: hasLogin && needed(oneLine(parseSecret)),
    ca: (isPinned ? optional : needed)(strictPem('CERTIFICATE')),
    cert: hasCertificate && needed(strictPem('CERTIFICATE')),
    key: hasCertificate && needed(strictPem('PRIVATE KEY')),
    passphrase: hasCertificate && hasPassphrase(`${key}`) && needed(oneLine(parseSecret)),
    tlsMode: oneOf(['none', ...TLS_MODES] as const),
    tlsKey: tlsMode !== 'none' && needed(tlsKeyOf(tlsMode)),
    options: parseOptions,
  }
}
