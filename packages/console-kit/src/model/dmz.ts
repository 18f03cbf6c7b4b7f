import { type Addressing, lanAddressing } from './interfaces'
import { isSameSubnet, parseHostAddress, parseIpv4 } from './parsers/ip'
import { parsePortRange } from './parsers/port'
import { listOf, optional } from './parsers/text'
import { refuse } from './problem'
import type { Settings } from './resource'

/** The terminal that gets every incoming connection that no other rule takes. */
export interface Dmz {
  enabled: boolean
  address: string
  /** Ports and ranges that stay with the router: `22`, `8000-8100`. */
  excludedPorts: string[]
}

/** The DMZ host. It must be a terminal inside the LAN. */
export const dmz: Settings<Dmz, Addressing> = {
  kind: 'settings',
  id: 'dmz',
  related: lanAddressing,
  rules({ enabled }, { related: { address, netmask } = {} }) {
    function parseTerminal(input: unknown): string {
      const terminal = parseIpv4(input)
      if (terminal === address) refuse('ownAddress')
      if (address && netmask && !isSameSubnet(terminal, address, netmask)) refuse('outOfRange')
      return parseHostAddress(terminal, netmask)
    }
    return { address: enabled ? parseTerminal : optional(parseIpv4), excludedPorts: listOf(parsePortRange) }
  },
}
