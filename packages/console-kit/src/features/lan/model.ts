import { type Addressing, wanAddressing } from '../../model/interfaces'
import { ipToNumber, networksOverlap, parseHostAddress, parseNetmask } from '../../model/parsers/ip'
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

function parseRouterAddress(input: unknown, netmask?: string, wan?: Addressing): string {
  const address = parseHostAddress(input, netmask)
  return networksOverlap({ address, netmask }, wan) ? refuse('wanOverlap') : address
}

/** The LAN's address and mask. A change restarts the network, so saving it is a long operation. */
export const lanNetwork: Settings<LanNetwork, Addressing> = {
  kind: 'settings',
  id: 'lanNetwork',
  related: wanAddressing,
  rules: (_, { related }) => ({
    netmask: parseLanMask,
    address: (input, { netmask }) => parseRouterAddress(input, netmask, related),
  }),
  disruption: (next, stored) =>
    (next.address !== stored.address || next.netmask !== stored.netmask) && {
      kind: 'lan',
      from: stored.address ?? '',
      to: next.address ?? '',
    },
}
