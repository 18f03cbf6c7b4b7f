import { cleanText } from '../../../model/parsers/text'
import { refuse } from '../../../model/problem'
import type { Draft } from '../../../model/schema'
import type { OpenVpnClient } from '../model'
import type { OpenVpnProfile } from '../ovpn'
import { wordsOf } from '../words'
import { allowedLine, parseOptions, refuseOption } from './directives'
import { TLS_MODES } from './rules'

/** The fields that a profile may leave to a file of their own. */
export type Part = 'ca' | 'cert' | 'key' | 'tlsKey'

/** What a profile says, on a router that takes it whole. */
export interface WholeProfile extends OpenVpnProfile {
  /** The files that it names instead of holding them, without their folders. */
  files: Partial<Record<Part, string>>
}

interface Directive {
  name: string
  values: string[]
  line: number
  /** The lines between `<name>` and `</name>`. */
  block?: string[]
  /** The line of the `<connection>` that it stands in. */
  connection?: number
}

/** The server does not accept a client without these, and the router cannot do them. */
const IMPOSSIBLE =
  /^(secret|pkcs1[12].*|cryptoapicert|static-challenge|(http|socks)-proxy|scramble|management-external-key|server|tls-server)$/

/** A field holds these, or the router's file has its own. */
const COVERED =
  /^(client|tls-client|pull|nobind|persist-.*|resolv-retry|verb|mute.*|auth-(retry|user-pass)|askpass|remote|proto|r?port|dev(-type)?|ca|(extra-)?certs?|key|tls-(auth|crypt(-v2)?))$/

// OpenVPN does not start with more.
const MAX_SERVERS = 64

function directivesIn(text: string): Directive[] {
  const lines = text.split(/\r\n?|\n/)
  const directives: Directive[] = []
  let connection: number | undefined
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1
    const [word = '', ...values] = wordsOf(cleanText(lines[index]))
    const name = word.toLowerCase().replace(/^--/, '')
    const tag = /^<([\w-]+)>$/.exec(name)?.[1]
    if (tag === 'connection') connection = line
    else if (name === '</connection>') connection = undefined
    else if (tag) {
      while (!cleanText(lines[++index]).toLowerCase().startsWith(`</${tag}>`)) {
        if (index >= lines.length) refuse('pemUnmatched', { marker: word, line })
      }
      directives.push({ name: tag, values, line, block: lines.slice(line, index) })
    } else if (name) directives.push({ name, values, line, connection })
  }
  return directives
}

/** Each as host, port and protocol. What stands on its line beats its `<connection>`, and that beats the rest. */
function serversIn(directives: readonly Directive[]): string[][] {
  const remotes = directives.filter(({ name }) => name === 'remote').slice(0, MAX_SERVERS)
  return remotes.map(({ values: [host = '', port, protocol], connection, line }) => {
    const around = (names: RegExp) =>
      [connection, undefined].flatMap(
        (scope) =>
          directives.filter((other) => other.connection === scope && names.test(other.name)).pop()?.values ?? [],
      )[0]
    const given = (protocol ?? around(/^proto$/) ?? 'udp').toLowerCase()
    const known = /^(udp|tcp)[46]?(-client)?$/.exec(given)?.[1] ?? refuseOption(given, line)
    const server = [host, port ?? around(/^r?port$/) ?? '1194', known]
    allowedLine(['remote', ...server], line)
    return server
  })
}

/** Reads a client profile with all that it needs to connect. One that cannot is refused. */
export function parseWholeProfile(text: string): WholeProfile {
  const directives = directivesIn(text)
  const all = (name: string) => directives.filter((directive) => directive.name === name)
  const has = (name: string) => all(name).length > 0
  const blockOf = (name: string) => all(name).flatMap(({ block = [] }) => block)

  const impossible = new Set(directives.flatMap(({ name }) => (IMPOSSIBLE.test(name) ? name : [])))
  if (impossible.size) refuse('vpnNeeds', { needs: [...impossible].join(', ') })
  const [[remote, port, protocol] = refuse('noRemote'), ...spares] = serversIn(directives)

  const unused = new Set<string>()
  const options = spares.map((server) => `remote ${server.join(' ')}`)
  for (const { name, values, line, block } of directives) {
    if (name === 'tls-auth' && values[1]) options.push(`${allowedLine(['key-direction', values[1]], line)}`)
    if (COVERED.test(name)) continue
    // A block of fingerprints stands for a directive each.
    for (const words of block?.map(wordsOf).filter(({ length }) => length) ?? [values]) {
      const allowed = allowedLine([name, ...words], line)
      if (allowed) options.push(allowed)
      else unused.add(name)
    }
  }

  const tlsMode = TLS_MODES.find(has) ?? 'none'
  const [username = '', password = ''] = blockOf('auth-user-pass')
  const withLogin = has('cert') || has('key') ? 'both' : 'password'
  const [device] = [...all('dev-type'), ...all('dev')]
  const settings: Draft<OpenVpnClient> = {
    remote,
    port,
    protocol: protocol as OpenVpnClient['protocol'],
    device: /^tap/i.test(`${device?.values}`) ? 'tap' : 'tun',
    signIn: has('auth-user-pass') ? withLogin : 'certificate',
    username,
    password,
    passphrase: '',
    tlsMode,
    options: parseOptions(options.join('\n')),
  }
  const files: WholeProfile['files'] = {}
  for (const part of ['ca', 'cert', 'key', 'tlsKey'] as const) {
    const name = part === 'tlsKey' ? tlsMode : part
    settings[part] = [...blockOf(name), ...(part === 'cert' ? blockOf('extra-certs') : [])].join('\n')
    const path = all(name)[0]?.values[0]
    if (path && !settings[part]) files[part] = path.replace(/.*[\\/]/, '')
  }
  return { settings, unused: [...unused], files }
}

/** The fields that a file of certificates or keys fills: by its name in the profile, or else by what it holds. */
export function partsIn(
  name: string,
  text: string,
  files: WholeProfile['files'],
  draft: Draft<OpenVpnClient>,
): Draft<OpenVpnClient> {
  const blocks = (label: string) => text.match(new RegExp(`-----BEGIN ${label}-----[^]*?-----END.*`, 'g'))?.join('\n')
  const [certificates, key, tlsKey] = ['CERTIFICATE', '.*PRIVATE KEY', 'OpenVPN.*'].map(blocks)
  const isNamed = (part: Part) => files[part]?.toLowerCase() === name.toLowerCase()
  const isOwn = isNamed('cert') || (!isNamed('ca') && draft.signIn !== 'password' && (key || draft.ca))
  if (!certificates && !key && !tlsKey) refuse('noRemote')
  return {
    ...(certificates && { [isOwn ? 'cert' : 'ca']: certificates }),
    ...(key && { key }),
    ...(tlsKey && { tlsKey }),
  }
}

/** Whether a text is a profile, and not one of its parts. */
export const isProfile = (name: string, text: string): boolean =>
  /\.(ovpn|conf)$/i.test(name) || /^\s*(--)?remote\s/im.test(text)
