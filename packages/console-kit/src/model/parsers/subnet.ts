import type { Problem } from '../problem'
import { ipToNumber, numberToIp } from './ip'

/** The problem of an address outside the subnet of `address`. It names the addresses that hosts can have there. */
export function outsideSubnet(address: string, mask: string): Problem {
  const network = ipToNumber(address) & ipToNumber(mask)
  const broadcast = network | ~ipToNumber(mask)
  return { code: 'outOfRange', range: `${numberToIp(network + 1)} – ${numberToIp(broadcast - 1)}` }
}
