import { DeviceError } from '../../../device/device-error'
import { joinTerminals } from '../../../model/join-terminals'
import type { Terminal, TerminalBlock } from '../../../model/terminals'
import { joined, listing, procedure, rowsOf } from '../binding'
import { address, choice, codec, decodeFields, type Fields, mac, numeric, text } from '../codecs'
import { get, post } from '../operation'
import { dhcpLeases } from './dhcp'

const readClients = get('get_wifi_client')
const writeClient = post('set_wifi_client')

const hostFields: Fields<Terminal> = { address: address('ipaddr'), mac: mac('macaddr') }

const clientFields: Fields<Terminal> = {
  ...hostFields,
  network: text('wifi_type_ssid'),
  signal: numeric('rssi'),
  megabitsPerSecond: numeric('speed'),
  // Such as "40", "40MHz" or "HT40".
  bandwidthMegahertz: codec('bandwidth', (width) => Number(/\d+/.exec(width)) || null),
  blocked: codec('operation', (state) => state === 'REJECT'),
}

export const terminals = joined(
  [
    dhcpLeases,
    listing<Terminal>(get('get_arp'), { ...hostFields, network: choice('interface', { LAN: 'br-lan|lan' }) }, 'list'),
    listing(readClients, clientFields, 'list'),
  ],
  (leases, arp, clients) =>
    joinTerminals(
      leases?.map(({ remainingSeconds: _, ...lease }) => lease),
      arp,
      clients,
    ),
)

export const blockTerminal = procedure<TerminalBlock>([writeClient, readClients], async (send, wanted) => {
  await send(writeClient, { macaddr: wanted.mac, operation: wanted.blocked ? 'REJECT' : 'ACCEPT' })
  const kept = rowsOf(readClients, clientFields, await send(readClients), 'list')
    .map((row) => decodeFields(clientFields, row))
    .find((client) => client.mac === wanted.mac)
  // A terminal that is not listed has left, or has not come back yet.
  if (kept?.blocked === !wanted.blocked) throw new DeviceError('not-saved', { operation: writeClient.name })
})
