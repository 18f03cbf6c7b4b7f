import { type Addressing, lanAddressing } from '../../model/interfaces'
import { isSameSubnet, parseHostAddress, parseIpv4 } from '../../model/parsers/ip'
import { parsePortRange, portsOverlap } from '../../model/parsers/port'
import { oneOf, optional, parseRequiredText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection } from '../../model/resource'

/** Sends connections that arrive on some ports on to one terminal. */
export interface PortForward {
  enabled: boolean
  name: string
  protocol: 'tcp+udp' | 'tcp' | 'udp'
  /** The firewall zone that connections come from. */
  externalZone: string
  /** A port or a range: `80`, `8000-8100`. */
  externalPort: string
  internalZone: string
  internalAddress: string
  /** Empty keeps the external port. */
  internalPort: string
}

const ALL_PORTS = '1-65535'

/** Whether two rules are both on and would catch the same connection. */
const compete = (a: Partial<PortForward>, b: Partial<PortForward>): boolean =>
  a.enabled !== false &&
  b.enabled !== false &&
  a.externalZone === b.externalZone &&
  !([a, b].some(({ protocol }) => protocol === 'tcp') && [a, b].some(({ protocol }) => protocol === 'udp')) &&
  portsOverlap(a.externalPort || ALL_PORTS, b.externalPort || ALL_PORTS)

const lengthOf = (ports: string): number => {
  const [first = 0, last = first] = ports.split('-').map(Number)
  return last - first
}

/** Many ports can go to one, or to as many. */
function parseInternalPort(input: unknown, { externalPort }: Partial<PortForward>): string {
  const ports = optional(parsePortRange)(input)
  const length = lengthOf(ports)
  return length && externalPort && length !== lengthOf(externalPort) ? refuse('rangeLength') : ports
}

/** The port forwarding rules. Names are unique, and rules that are on may not overlap. */
export const portForwards: Collection<PortForward, Addressing> = {
  kind: 'collection',
  id: 'portForwards',
  related: lanAddressing,
  blank: {
    enabled: true,
    name: '',
    protocol: 'tcp+udp',
    externalZone: 'wan',
    externalPort: '',
    internalZone: 'lan',
    internalAddress: '',
    internalPort: '',
  },
  rules: (draft, { choices, others = [], related: { address = '', netmask = '' } = {} }) => ({
    name(input) {
      const name = parseRequiredText(input)
      return others.some((other) => other.name === name) ? refuse('duplicate') : name
    },
    externalZone: choices?.externalZone && oneOf(choices.externalZone as string[]),
    internalZone: choices?.internalZone && oneOf(choices.internalZone as string[]),
    externalPort(input) {
      const externalPort = parsePortRange(input)
      const rival = others.find((other) => compete({ ...draft, externalPort }, other))
      return rival ? refuse('overlap', { name: rival.name || rival.id }) : externalPort
    },
    // A terminal may sit in another zone or behind a static route, where the LAN's mask says nothing.
    internalAddress: (input) =>
      parseHostAddress(input, isSameSubnet(parseIpv4(input), address, netmask) ? netmask : ''),
    internalPort: parseInternalPort,
  }),
}
