import { parseFile } from '../../model/parsers/file'
import { cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import { readText } from '../../model/read-text'
import type { Draft } from '../../model/schema'
import type { OpenVpnClient } from './client'
import { checkPemSize, hasPassphrase } from './pem'
import { wordsOf } from './words'

/** The extensions of a profile. */
export const PROFILE_TYPES = ['.ovpn', '.conf']

/** What a profile says. */
export interface OpenVpnProfile {
  /** As written: the rules of `openVpnClient` check them. */
  settings: Draft<OpenVpnClient>
  /** The directives that no field can hold, each once. */
  unused: string[]
}

/** No field holds these, and the server does not accept a client without them. */
const ESSENTIAL = /^(auth-user-pass|askpass|tls-auth|tls-crypt.*|secret|pkcs12)$/

/** Reads the text of an OpenVPN client profile. Of several servers, the first counts. One that cannot connect is refused. */
export function parseProfile(text: string): OpenVpnProfile {
  // Every field is set, so that nothing stays from another profile.
  const settings: Record<string, string> = { port: '1194', protocol: 'udp', device: 'tun', ca: '', cert: '', key: '' }
  // What stands on the `remote` line, and `dev-type`, beat the general directives in any order.
  const specific: Record<string, string> = {}
  const unused = new Set<string>()
  const lines = text.split(/\r\n?|\n/).map(cleanText)
  let target = settings
  let skipping = false

  const pick = (into: typeof settings, field: string, pattern: RegExp, word = '') => {
    const [value] = pattern.exec(word.toLowerCase()) ?? []
    if (value) into[field] = value
    return value
  }

  function use(name: string, [first, port, protocol]: string[]): unknown {
    if (name === 'proto') return pick(target, 'protocol', /^(tcp|udp)/, first)
    if (name === 'port' || name === 'rport') return pick(target, 'port', /.+/, first)
    if (name === 'dev' || name === 'dev-type')
      return pick(name === 'dev' ? settings : specific, 'device', /^(tun|tap)/, first)
    if (name !== 'remote' || specific.remote) return name === 'client'
    pick(specific, 'port', /.+/, port)
    if (protocol && !pick(specific, 'protocol', /^(tcp|udp)/, protocol)) unused.add('proto')
    return pick(specific, 'remote', /.+/, first)
  }

  for (let index = 0; index < lines.length; index++) {
    const [word = '', ...values] = wordsOf(`${lines[index]}`)
    const name = word.toLowerCase().replace(/^--/, '')
    const tag = /^<([\w-]+)>$/.exec(name)?.[1]
    if (name === '</connection>') {
      target = settings
      skipping = false
    } else if (tag === 'connection') {
      target = specific
      skipping = !!specific.remote
      if (skipping) unused.add(tag)
    } else if (tag) {
      const start = index + 1
      while (!lines[++index]?.toLowerCase().startsWith(`</${tag}>`)) {
        if (index >= lines.length) refuse('pemUnmatched', { marker: word, line: start })
      }
      if (!['ca', 'cert', 'key'].includes(tag) || settings[tag]) unused.add(tag)
      else settings[tag] = lines.slice(start, index).join('\n')
    } else if (name && !skipping && values[0] !== '[inline]' && !use(name, values)) unused.add(name)
  }
  if (hasPassphrase(`${settings.key}`)) unused.add('askpass')
  const needs = [...unused].filter((name) => ESSENTIAL.test(name))
  if (needs.length) refuse('vpnNeeds', { needs: needs.join(', ') })
  return specific.remote ? { settings: { ...settings, ...specific }, unused: [...unused] } : refuse('noRemote')
}

/** Reads a chosen profile, in UTF-8 or in UTF-16 as Windows editors save it. */
export async function readProfile(file: File): Promise<OpenVpnProfile> {
  checkPemSize(file.size)
  return parseProfile(await readText(parseFile(file, { types: PROFILE_TYPES, maxMiB: 1 })))
}
