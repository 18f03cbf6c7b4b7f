import type { Machine } from './machine'
import { optionOf, type Section, wordsOf } from './uci-file'

/** A terminal in the virtual home. */
export interface Host {
  readonly name?: string
  readonly mac: string
  /** The last octet of the address that it gets without a static lease. */
  readonly octet: number
  readonly band?: '2g' | '5g'
  readonly signal?: number
}

/** The first is the owner's, on a cable. */
const HOSTS: readonly Host[] = [
  { name: 'desktop', mac: '02:00:00:00:01:01', octet: 120 },
  { name: 'nas', mac: '02:00:00:00:01:02', octet: 121 },
  { name: 'phone', mac: '02:00:00:00:01:03', octet: 134, band: '5g', signal: -52 },
  { name: 'tablet', mac: '02:00:00:00:01:04', octet: 158, band: '2g', signal: -67 },
  { mac: '02:00:00:00:01:05', octet: 201, band: '2g', signal: -81 },
]

export const toNumber = (address: string): number =>
  address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0)

export const toAddress = (number: number): string => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join('.')

/** An address of a static interface, from either form. */
export function addressOf(section?: Section, index = 0): { address: string; mask: number } {
  const [address = '', length] = (wordsOf(section, 'ipaddr')[index] ?? '').split('/')
  const mask = toNumber(optionOf(section, 'netmask') || '255.255.255.255').toString(2)
  return { address, mask: Number(length ?? mask.replaceAll('0', '').length) }
}

/** What an access point gets from the home's main router. */
export const LEASED_LAN = { address: '192.168.1.2', gateway: '192.168.1.1' }

export const lanAddressOf = ({ home }: Machine): string =>
  optionOf(home, 'proto') === 'dhcp' ? LEASED_LAN.address : addressOf(home).address

export function isInside(address: string, network: string): boolean {
  const [base = '', length = 32] = network.split('/')
  const size = 2 ** (32 - Number(length))
  return Math.floor(toNumber(address) / size) === Math.floor(toNumber(base) / size)
}

/** The hosts with the addresses that they have now. */
export function hostsOf(machine: Machine): (Host & { address: string })[] {
  const leases = machine.running('dhcp', 'host')
  const lan = lanAddressOf(machine)
  return HOSTS.map((host) => {
    const lease = leases.find((other) => wordsOf(other, 'mac').some((mac) => mac.toLowerCase() === host.mac))
    const name = optionOf(lease, 'name') || host.name
    return { ...host, name, address: optionOf(lease, 'ip') || lan.replace(/\d+$/, `${host.octet}`) }
  })
}
