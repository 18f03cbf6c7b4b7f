import type { Problem } from '../problem'
import { ipToNumber, isInNetwork, maskOf, numberToIp } from './ip'

/** The problem of an address outside the subnet of `address`. It names the addresses that hosts can have there. */
export function outsideSubnet(address: string, mask: string): Problem {
  const network = ipToNumber(address) & ipToNumber(mask)
  const broadcast = network | ~ipToNumber(mask)
  return { code: 'outOfRange', range: `${numberToIp(network + 1)} – ${numberToIp(broadcast - 1)}` }
}

/** A network in CIDR form, as an address and its mask. */
export function splitCidr(network: string): Record<'address' | 'netmask', string> {
  const [address = '', prefix] = network.split('/')
  return { address, netmask: maskOf(Number(prefix)) }
}

/** The one of these networks that holds an address. */
export const subnetWith = (
  address: string,
  networks: readonly string[] = [],
): Record<'address' | 'netmask', string> | undefined =>
  networks.filter((network) => isInNetwork(address, network)).map(splitCidr)[0]
