import { parseHost } from '../../model/parsers/host'
import { parseIpv6 } from '../../model/parsers/ipv6'
import { parseMacList } from '../../model/parsers/mac-list'
import { parsePort } from '../../model/parsers/port'
import { byteLength, cleanText, optional, parseRequiredText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Reading, Row, Settings } from '../../model/resource'
import type { VpnState } from '../vpn-status/model'
import { isKey, newPrivateKey, publicKeyOf } from './keys'
import { isIpv6, readTunnelFile, writeTunnelFile } from './tunnel-file'

const MAX_NAME_BYTES = 64

const nameAmong =
  (others: readonly { name?: string }[] = []) =>
  (input: unknown) => {
    const name = parseRequiredText(input).replace(/\s+/g, ' ')
    if (byteLength(name) > MAX_NAME_BYTES) refuse('tooManyBytes', { max: MAX_NAME_BYTES })
    return others.some((other) => other.name === name) ? refuse('duplicate') : name
  }

/** A VPN provider's file. A row's `facts` have its `endpoint`, and `partial` if it covers only some networks. */
export interface WireguardProfile {
  /** It is the one in use. Switching it on switches the others off. */
  enabled: boolean
  name: string
  /** The text of a `.conf`. It reads back without comments, and without what the router does not use. */
  file: string
}

/** The servers that the router can connect to. */
export const wireguardProfiles: Collection<WireguardProfile> = {
  kind: 'collection',
  id: 'wireguardProfiles',
  secrets: ['file'],
  blank: { enabled: true, name: '', file: '' },
  rules: (_, { others }) => ({
    name: nameAmong(others),
    file: (input) => writeTunnelFile(readTunnelFile(`${input}`).tunnel),
  }),
}

/** Whose traffic goes through the profile in use. */
export interface WireguardRouting {
  onlyChosen: boolean
  macs: string[]
  /** Their traffic is refused while the server does not answer. */
  killSwitch: boolean
}

/** It holds for whichever profile is in use. */
export const wireguardRouting: Settings<WireguardRouting> = {
  kind: 'settings',
  id: 'wireguardRouting',
  merges: ['macs'],
  rules: ({ onlyChosen }) => ({
    macs(input) {
      const macs = parseMacList(input)
      return onlyChosen && !macs.length ? refuse('required') : macs
    },
  }),
}

/** The router as a VPN server. */
export interface WireguardServer {
  enabled: boolean
  /** Where devices find the router. While it is empty, the page takes the DDNS name or the uplink's address. */
  host: string
  port: number | null
}

/** Switching it off keeps its key and its devices. */
export const wireguardServer: Settings<WireguardServer> = {
  kind: 'settings',
  id: 'wireguardServer',
  rules: () => ({
    host: optional((input) => (isIpv6(cleanText(input)) ? parseIpv6(input) : parseHost(input))),
    port: parsePort,
  }),
}

/** A phone or laptop that may connect. A row's `facts` have its `address`, the `serverAddress` and the `serverKey`. */
export interface WireguardDevice {
  enabled: boolean
  name: string
  publicKey: string
}

/** The server's devices. The router never learns their private keys. */
export const wireguardDevices: Collection<WireguardDevice> = {
  kind: 'collection',
  id: 'wireguardDevices',
  blank: { enabled: true, name: '', publicKey: '' },
  rules: (_, { others }) => ({
    name: nameAmong(others),
    publicKey(input) {
      const key = cleanText(input)
      if (others?.some(({ publicKey }) => publicKey === key)) refuse('duplicate')
      return isKey(key) ? key : refuse('invalid')
    },
  }),
}

/** The keys of a new device. Only `publicKey` goes to the router. */
export function newWireguardKeys(): { privateKey: string; publicKey: string } {
  const privateKey = newPrivateKey()
  return { privateKey, publicKey: publicKeyOf(privateKey) }
}

/** The `.conf` with which a device sends all its traffic through the router at `host` and `port`. */
export const wireguardDeviceFile = (
  { facts = {} }: Row<WireguardDevice>,
  { privateKey, host, port }: { privateKey: string; host: string; port: number },
): string =>
  writeTunnelFile({
    privateKey,
    addresses: [`${facts.address}`],
    dns: [`${facts.serverAddress}`],
    mtu: '',
    publicKey: `${facts.serverKey}`,
    presharedKey: '',
    // The tunnel has no IPv6, which would otherwise go around it.
    allowedIps: ['0.0.0.0/0', '::/0'],
    host,
    port: `${port}`,
  })

/** The other end of a tunnel. The bytes are counted at the router, since the tunnel was last set up. */
export interface WireguardPeer {
  publicKey: string
  /** Its last handshake is under three minutes old, and something has arrived from it. */
  connected: boolean
  /** Missing before the first handshake. */
  handshakeAgeSeconds?: number
  receivedBytes: number
  sentBytes: number
}

/** What the tunnels do now. */
export interface WireguardStatus {
  /** Missing while there is no profile. */
  state?: VpnState
  /** The name of the profile in use. */
  profile?: string
  provider?: WireguardPeer
  devices: WireguardPeer[]
}

/** It comes from handshakes and counters, as a WireGuard interface is up even when nobody answers. */
export const wireguardStatus: Reading<WireguardStatus> = { kind: 'reading', id: 'wireguardStatus', pollMs: 5000 }
