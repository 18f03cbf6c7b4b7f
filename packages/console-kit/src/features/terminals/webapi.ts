import { type Binding, type Bindings, command, joined, listing } from '../../backends/webapi/binding'
import { address, choice, codec, type Fields, mac, numeric, text } from '../../backends/webapi/codecs'
import { get, post } from '../../backends/webapi/operation'
import { blacklist } from '../../backends/webapi/subjects/blacklist'
import { dhcpLeases } from '../../backends/webapi/subjects/leases'
import type { CommandDriver } from '../../device/backend'
import { ifSupported } from '../../device/device-error'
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

const wifiClients = listing(get('get_wifi_client'), clientFields, 'list')

const blockOnWifi = command<TerminalBlock>(post('set_wifi_client'), { mac: mac('macaddr'), blocked })

/** The router has two lists, and a terminal is free only once it is on neither. */
const blockTerminal: Binding<CommandDriver<TerminalBlock, void>> = {
  parts: [blockOnWifi, blacklist, wifiClients],
  connect: (call) => ({
    async run(context, input) {
      const driver = blacklist.connect(call)
      const before = input.blocked ? undefined : await ifSupported(driver.read(context))
      const macs = before?.value.macs
      if (before && macs?.includes(input.mac)) {
        const value = { macs: macs.filter((other) => other !== input.mac) }
        await driver.write(context, { value, changed: ['macs'], current: before })
        const clients = await ifSupported(wifiClients.connect(call).read(context))
        if (!clients?.value.some((client) => client.mac === input.mac && client.blocked)) return
      }
      await blockOnWifi.connect(call).run(context, input)
    },
  }),
}

export const bindings: Bindings = {
  terminals: joined(
    [
      dhcpLeases,
      listing<Terminal>(get('get_arp'), { ...hostFields, network: choice('interface', { LAN: 'br-lan|lan' }) }, 'list'),
      wifiClients,
      blacklist,
    ],
    (leases, arp, clients, listed) =>
      joinTerminals<Partial<Terminal>>(
        leases?.map(({ remainingSeconds: _, ...lease }) => lease),
        arp,
        clients,
        listed?.macs?.map((mac) => ({ mac, blocked: true })),
      ),
  ),

  blockTerminal,
}
