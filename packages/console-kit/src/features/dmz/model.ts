import { type Addressing, lanAddressing } from '../../model/interfaces'
import { isSameSubnet, parseHostAddress, parseIpv4 } from '../../model/parsers/ip'
import { listOf } from '../../model/parsers/list'
import { parsePortRange } from '../../model/parsers/port'
import { outsideSubnet } from '../../model/parsers/subnet'
import { optional } from '../../model/parsers/text'
import { InputError, refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'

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
  merges: ['excludedPorts'],
  rules({ enabled }, { related: { address, netmask } = {} }) {
    function parseTerminal(input: unknown): string {
      const terminal = parseIpv4(input)
      if (terminal === address) refuse('ownAddress')
      if (address && netmask && !isSameSubnet(terminal, address, netmask))
        throw new InputError(outsideSubnet(address, netmask))
      return parseHostAddress(terminal, netmask)
    }
    return { address: enabled ? parseTerminal : optional(parseIpv4), excludedPorts: listOf(parsePortRange) }
  },
}
