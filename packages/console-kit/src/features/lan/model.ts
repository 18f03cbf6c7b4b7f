import { ipToNumber, parseHostAddress, parseNetmask } from '../../model/parsers/ip'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'

/** The router's own address on the local network. */
export interface LanNetwork {
  address: string
  netmask: string
}

function parseLanMask(input: unknown): string {
  const mask = parseNetmask(input)
  // A /0 is the whole internet, and a /31 or /32 has no room for a terminal.
  return mask === '0.0.0.0' || ~ipToNumber(mask) < 3 ? refuse('netmask') : mask
}

function parseRouterAddress(input: unknown, { netmask }: Partial<LanNetwork>): string {
  const address = parseHostAddress(input, netmask)
  const first = Number.parseInt(address, 10)
  // No browser could reach the router at a loopback, multicast or reserved address.
  return first === 0 || first === 127 || first > 223 ? refuse('ip') : address
}

/** The LAN's address and mask. A change restarts the network, so saving it is a long operation. */
export const lanNetwork: Settings<LanNetwork> = {
  kind: 'settings',
  id: 'lanNetwork',
  rules: () => ({ netmask: parseLanMask, address: parseRouterAddress }),
  disruption: (next, stored) =>
    (next.address !== stored.address || next.netmask !== stored.netmask) && {
      kind: 'lan',
      from: stored.address ?? '',
      to: next.address ?? '',
    },
}
