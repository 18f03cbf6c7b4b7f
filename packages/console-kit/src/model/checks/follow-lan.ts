import type { Finding, Situation } from '../check'
import { type Addressing, lanAddressing } from '../interfaces'
import { ipToNumber, isHostAddress, isInNetwork, isSameSubnet, numberToIp } from '../parsers/ip'

const ADDRESSES = /\d+(\.\d+){3}/g

/** How a field's addresses relate to the LAN. Without any of these, each is the router or one of its terminals. */
interface Demands {
  /** The router's own address will not do. */
  terminal?: boolean
  /** An address may lie anywhere, so only one that the change leaves behind counts. */
  anywhere?: boolean
  /** Further networks that the router reaches, in CIDR form. */
  networks?: readonly string[]
}

/** Whether an address lies in the subnet of an interface. It does not, where that is unknown. */
export const isOnLink = (address: string, link?: Addressing): boolean =>
  !!link?.address && !!link.netmask && isSameSubnet(address, link.address, link.netmask)

const blockOf = (address: string): number => ipToNumber(address) & ~255

/** Finds that the addresses in a field do not fit the LAN. The mend keeps their last octets. */
export function followLan<Entry>(
  entry: Entry,
  field: keyof Entry & string,
  { now, before, stored }: Situation,
  { terminal, anywhere, networks = [] }: Demands = {},
): Finding | false {
  const lan = now(lanAddressing)
  const old = before(lanAddressing)
  if (!lan?.address || !lan.netmask || !old?.address) return false
  const { address: router, netmask, otherNetworks = [] } = lan
  const subject = `${entry[field] ?? ''}`
  // A range or a network may begin and end on any address.
  const isRange = /[-/]/.test(subject)
  const isOldRouter = (address: string) => !isRange && address === old.address && address !== router
  const isTaken = (address: string) => address === router && (terminal || address !== old.address)
  const fits = (address: string) =>
    isOnLink(address, lan)
      ? isRange || (isHostAddress(address, netmask) && !isTaken(address))
      : [...otherNetworks, ...networks].some((network) => isInNetwork(address, network))

  const stranded: string[] = (subject.match(ADDRESSES) ?? []).filter(
    (address) => (isOldRouter(address) && !terminal) || (!fits(address) && (!anywhere || isOnLink(address, old))),
  )
  if (!stranded.length) return false

  const oldBlock = blockOf(old.address)
  function move(address: string) {
    const shift = blockOf(router) - (isOnLink(address, old) ? oldBlock : blockOf(address))
    return isOldRouter(address) ? router : numberToIp(ipToNumber(address) + shift)
  }
  // A change takes along only what was in the LAN.
  const canMove = (address: string) =>
    (!stored || isOnLink(address, old)) && (isOldRouter(address) ? !terminal : fits(move(address)))
  const moved = subject.replace(ADDRESSES, (address) => (stranded.includes(address) ? move(address) : address))
  return { code: 'stranded', subject, mend: stranded.every(canMove) && { changes: { [field]: moved }, related: lan } }
}
