import { parseDomain, parseHost } from '../../model/parsers/host'
import { isInNetwork, parseHostAddress, parseIpOrCidr } from '../../model/parsers/ip'
import { parseIpv6 } from '../../model/parsers/ipv6'
import { parsePort } from '../../model/parsers/port'
import { cleanText, integer } from '../../model/parsers/text'
import { InputError, refuse } from '../../model/problem'
import { isKey } from './keys'

/** What a `.conf` says of a tunnel to one server. */
export interface Tunnel {
  privateKey: string
  /** Without prefixes: a provider's subnet may be the home's own. */
  addresses: string[]
  dns: string[]
  /** Empty for WireGuard's default. */
  mtu: string
  publicKey: string
  presharedKey: string
  allowedIps: string[]
  host: string
  port: string
}

export const MAX_FILE_KIB = 256

export const isIpv6 = (address: string): boolean => address.includes(':')

const parseKey = (text: string) => (isKey(text) ? text : refuse('key'))

const parseAddress = (text: string) => (isIpv6(text) ? parseIpv6(text) : parseHostAddress(text))

function parseNetwork(text: string): string {
  const [address = '', prefix = isIpv6(text) ? 128 : 32, ...rest] = text.split('/')
  if (rest.length) refuse('ip')
  if (!isIpv6(text)) return parseIpOrCidr(`${address}/${prefix}`)
  // A network may start with no host's address, as `::` and `ff00::` do.
  parseIpv6(address.replace(/^(ff[\da-f]{2}|0{0,4}):/i, '1:'))
  return `${address.toLowerCase()}/${integer(0, 128)(prefix)}`
}

function parseEndpoint(text: string): string[] {
  const [, ipv6, host, port] = /^(?:\[(.*)\]|([^:]*)):([^:]*)$/.exec(text) ?? []
  return [ipv6 ? parseIpv6(ipv6) : parseHost(host), `${parsePort(port)}`]
}

const isAddress = (text: string) => /^[\d.]+$|:/.test(text)

type Reader = (value: string) => string | string[]

const eachOf =
  (read: (item: string) => string): Reader =>
  (value) =>
    (value.match(/[^\s,;]+/g) ?? []).map(read)

const LISTS = ['Address', 'DNS', 'AllowedIPs']

/** What a section of the file may hold. `null` stands for what means nothing on a router, or would run there as root. */
const SECTIONS: Record<string, Record<string, Reader | null>> = {
  '[interface]': {
    PrivateKey: parseKey,
    Address: eachOf((item) => parseAddress(parseNetwork(item).replace(/\/.*/, ''))),
    DNS: eachOf((item) => (isAddress(item) ? parseAddress(item) : parseDomain(`${item}.x`) && item)),
    MTU: (value) => `${integer(576, 9000)(value)}`,
    PreUp: null,
    PostUp: null,
    PreDown: null,
    PostDown: null,
    Table: null,
    FwMark: null,
    ListenPort: null,
    SaveConfig: null,
    IncludedApplications: null,
    ExcludedApplications: null,
  },
  '[peer]': {
    PublicKey: parseKey,
    PresharedKey: parseKey,
    AllowedIPs: eachOf(parseNetwork),
    Endpoint: parseEndpoint,
    // The router has its own, as it judges the tunnel by its handshakes.
    PersistentKeepalive: () => [],
  },
}

/** A problem names a line and a known setting, and never repeats the file: any of it could be a key. */
function readSettings(text: string): { settings: Record<string, string[]>; dropped: string[] } {
  const settings: Record<string, string[]> = {}
  const dropped: string[] = []
  const headings: string[] = []
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1
    const content = cleanText(typed.replace(/#.*|^\s*;.*/s, ''))
    const [, key = '', value] = /^([^=]*)(?:=\s*(.*))?$/s.exec(content) ?? []
    const word = key.replace(/\s/g, '').toLowerCase()
    if (!content) continue
    if (Object.hasOwn(SECTIONS, word) && value === undefined) {
      if (headings.includes(word)) refuse('twice', { line, name: key })
      headings.unshift(word)
      continue
    }
    const readers = Object.entries(SECTIONS[`${headings[0]}`] ?? {})
    const known = value !== undefined && readers.find(([name]) => name.toLowerCase() === word)
    const [name, read] = known || refuse('unknownLine', { line })
    if (!read) dropped.push(name)
    if (!read || !value) continue
    if (settings[name] && !LISTS.includes(name)) refuse('twice', { line, name })
    try {
      settings[name] = [...(settings[name] ?? []), read(value)].flat()
    } catch (error) {
      throw error instanceof InputError ? new InputError({ code: 'badValue', line, name }) : error
    }
  }
  return { settings, dropped }
}

/** Whether it is for the internet: `0.0.0.0/0`, its two halves, or a list that leaves out the private networks. */
export const carriesAll = ({ allowedIps }: Pick<Tunnel, 'allowedIps'>): boolean =>
  allowedIps.reduce((share, network) => share + (isIpv6(network) ? 0 : 2 ** -Number(network.split('/')[1])), 0) > 0.75

/** Reads a `.conf` as wg-quick does. `dropped` names what is left out. */
export function readTunnelFile(text: string): { tunnel: Tunnel; dropped: string[] } {
  if (text.length > MAX_FILE_KIB * 1024) refuse('tooManyBytes', { max: MAX_FILE_KIB * 1024 })
  if (!/\[\s*interface\s*\]/i.test(cleanText(text) || refuse('required'))) refuse('notWireguard')
  const { settings, dropped } = readSettings(text)
  const needed = (name: string, values = settings[name]) => (values?.length ? values : refuse('missing', { name }))
  const [privateKey = ''] = needed('PrivateKey')
  const addresses = [...new Set(needed('Address'))]
  const [publicKey = ''] = needed('PublicKey')
  const [host = '', port = ''] = needed('Endpoint')
  // Without an address of its family, a route would swallow packets. With none, they are refused at once.
  const hasFamily = (network: string) => addresses.some((address) => isIpv6(address) === isIpv6(network))
  const allowedIps = needed('AllowedIPs', [...new Set(settings.AllowedIPs)].filter(hasFamily))
  const isInside = (server: string) =>
    allowedIps.some((network) => (isIpv6(server) ? isIpv6(network) : !isIpv6(network) && isInNetwork(server, network)))
  const listed = [...new Set(settings.DNS)]
  const dns = listed.filter((server) => isAddress(server) && isInside(server))
  // Names would be looked up outside the tunnel.
  if (!dns.length && carriesAll({ allowedIps })) refuse('noDns')
  const mtu = settings.MTU?.[0] ?? ''
  const presharedKey = settings.PresharedKey?.[0] ?? ''
  return {
    tunnel: { privateKey, addresses, dns, mtu, publicKey, presharedKey, allowedIps, host, port },
    dropped: [...new Set(dropped), ...listed.flatMap((server) => (dns.includes(server) ? [] : `DNS ${server}`))],
  }
}

export const endpointOf = ({ host, port }: Pick<Tunnel, 'host' | 'port'>): string =>
  `${isIpv6(host) ? `[${host}]` : host}:${port}`

export const withPrefix = (address: string): string => `${address}/${isIpv6(address) ? 128 : 32}`

/** The `.conf` of a tunnel. */
export const writeTunnelFile = (tunnel: Tunnel): string =>
  `[Interface]
PrivateKey = ${tunnel.privateKey}
Address = ${tunnel.addresses.map(withPrefix).join(', ')}
DNS = ${tunnel.dns.join(', ')}
MTU = ${tunnel.mtu}

[Peer]
PublicKey = ${tunnel.publicKey}
PresharedKey = ${tunnel.presharedKey}
AllowedIPs = ${tunnel.allowedIps.join(', ')}
Endpoint = ${endpointOf(tunnel)}
`.replace(/^\w+ = \n/gm, '')
