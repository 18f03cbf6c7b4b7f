import { type Bindings, command, joined, listing } from '../../backends/webapi/binding'
import { address, choice, codec, type Fields, mac, numeric, text } from '../../backends/webapi/codecs'
import { get, post } from '../../backends/webapi/operation'
import { dhcpLeases } from '../../backends/webapi/subjects/leases'
import { joinTerminals } from '../../model/join-terminals'
import type { Terminal, TerminalBlock } from './model'

const blocked = codec(
  'operation',
  // It is worded as a switch of the terminal's access. An empty one blocks nothing.
  (state) => (/^(accept|reject)?$/i.test(state) ? /reject/i.test(state) : null),
  (wanted) => (wanted ? 'REJECT' : 'ACCEPT'),
)

const hostFields: Fields<Terminal> = { address: address('ipaddr'), mac: mac('macaddr') }

const clientFields: Fields<Terminal> = {
  ...hostFields,
  network: text('wifi_type_ssid'),
  signal: numeric('rssi'),
  megabitsPerSecond: numeric('speed'),
  // Such as "40", "40MHz" or "HT40".
  bandwidthMegahertz: codec('bandwidth', (width) => Number(/\d+/.exec(width)) || null),
  blocked,
}

export const bindings: Bindings = {
  terminals: joined(
    [
      dhcpLeases,
      listing<Terminal>(get('get_arp'), { ...hostFields, network: choice('interface', { LAN: 'br-lan|lan' }) }, 'list'),
      listing(get('get_wifi_client'), clientFields, 'list'),
    ],
    (leases, arp, clients) =>
      joinTerminals(
        leases?.map(({ remainingSeconds: _, ...lease }) => lease),
        arp,
        clients,
      ),
  ),

  blockTerminal: command<TerminalBlock>(post('set_wifi_client'), {
    mac: mac('macaddr'),
    blocked,
  }),
}
