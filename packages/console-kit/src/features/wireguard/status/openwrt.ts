import { execCall, type ProgramResult } from '../../../backends/openwrt/rpc'
import { reading } from '../../../backends/openwrt/subject'
import { isOn, named, type Section, textOf } from '../../../backends/openwrt/uci'
import { DeviceError } from '../../../device/device-error'
import type { VpnState } from '../../vpn-status/model'
import type { WireguardPeer, WireguardStatus } from '../model'
import { CLIENT, ROUTING, SERVER } from '../sections/openwrt'

const STATUS = execCall('/usr/libexec/console-wireguard', ['status'])

/** WireGuard renews its keys every two minutes, and drops them after three. */
const FRESH_SECONDS = 180

function peerOf([, publicKey = '', handshake, received, sent]: string[], now: number): WireguardPeer {
  const handshakeAgeSeconds = Number(handshake) ? Math.max(now - Number(handshake), 0) : undefined
  const receivedBytes = Number(received)
  const connected = (handshakeAgeSeconds ?? Infinity) < FRESH_SECONDS && receivedBytes > 0
  return { publicKey, connected, handshakeAgeSeconds, receivedBytes, sentBytes: Number(sent) }
}

function stateOf(routing: Section | undefined, isRouted: boolean, isConnected?: boolean): VpnState | undefined {
  if (!textOf(routing, 'enabled')) return undefined
  if (!isOn(routing, 'enabled')) return 'off'
  if (!isRouted) return 'bypassed'
  const carriesAll = isOn(routing, 'carries_all')
  if (!isConnected) return carriesAll ? 'blocked' : 'down'
  return carriesAll && !isOn(routing, 'only_chosen') ? 'all' : 'some'
}

export const status = reading<WireguardStatus>(
  async (router) => {
    const [{ stdout = '' }, { firewall }] = await Promise.all([
      router.read<ProgramResult>(...STATUS),
      router.configs('firewall'),
    ])
    const [[now, route] = [], ...rows] = stdout.split('\n').map((line) => line.split('\t'))
    if (!route) throw new DeviceError('malformed', { operation: 'file.exec' })
    const peersOn = (link: string) => rows.filter(([name]) => name === link).map((row) => peerOf(row, Number(now)))
    const [provider] = peersOn(CLIENT)
    const routing = named(firewall, ROUTING)
    return {
      state: stateOf(routing, route === 'tunnel', provider?.connected),
      profile: textOf(routing, 'profile') || undefined,
      provider,
      devices: peersOn(SERVER),
    }
  },
  (router) => router.readIfThere(...STATUS),
)
