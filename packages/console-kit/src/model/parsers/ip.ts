import { refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

/** A clean IPv4 address as a number. */
export const ipToNumber = (address: string): number =>
  address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0)

/** A number as an IPv4 address. */
export const numberToIp = (value: number): string => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.')

/** A dotted quad. A leading zero is refused, because routers disagree on whether it means octal. */
export const parseIpv4: Parser<string> = (input) => {
  const text = cleanText(input) || refuse('required')
  if (!/^\d{1,3}(\.\d{1,3}){3}$/.test(text)) refuse('ip')
  for (const octet of text.split('.')) {
    if (/^0./.test(octet)) refuse('leadingZero', { octet })
    if (Number(octet) > 255) refuse('ip')
  }
  return text
}

/** An address, or a network in CIDR form. */
export const parseIpOrCidr: Parser<string> = (input) => {
  const [, address, prefix] = /^([^/]*)(?:\/(.*))?$/s.exec(cleanText(input)) ?? []
  if (prefix === undefined) return parseIpv4(address)
  return `${parseIpv4(address || refuse('ip'))}/${/^([12]?\d|3[0-2])$/.test(prefix) ? prefix : refuse('prefix')}`
}

/** The subnet mask of a prefix length. */
export const maskOf = (prefixLength: number): string => numberToIp(2 ** 32 - 2 ** (32 - prefixLength))

/** A subnet mask whose ones are contiguous, or its prefix length: `24` or `/24`. */
export const parseNetmask: Parser<string> = (input) => {
  const prefix = /^\/?(\d+)$/.exec(cleanText(input))?.[1]
  if (prefix) return Number(prefix) > 32 ? refuse('netmask') : maskOf(Number(prefix))
  const mask = parseIpv4(input)
  const hostBits = ~ipToNumber(mask)
  return hostBits & (hostBits + 1) ? refuse('netmask') : mask
}

/** Whether two addresses share the network of `mask`. */
export const isSameSubnet = (a: string, b: string, mask: string): boolean =>
  ((ipToNumber(a) ^ ipToNumber(b)) & ipToNumber(mask)) === 0

/** Whether `address` lies in `network`, a single address or a CIDR block. */
export function isInNetwork(address: string, network: string): boolean {
  const [base = '', prefix = 32] = network.split('/')
  const size = 2 ** (32 - Number(prefix))
  return Math.floor(ipToNumber(address) / size) === Math.floor(ipToNumber(base) / size)
}

/** The number of ones in a mask. */
export const prefixLengthOf = (mask: string): number => Math.clz32(~ipToNumber(mask))

interface Subnet {
  address?: string
  netmask?: string
}

/** Two networks overlap if their addresses agree under the shorter mask. */
export const networksOverlap = (a: Subnet, b: Subnet = {}): boolean =>
  [a.netmask, b.netmask].some((mask) => mask && a.address && b.address && isSameSubnet(a.address, b.address, mask))

/** Whether an address is neither the network nor the broadcast address of `mask`. */
export function isHostAddress(address: string, mask?: string): boolean {
  const hostBits = mask ? ~ipToNumber(mask) >>> 0 : 0
  const host = (ipToNumber(address) & hostBits) >>> 0
  // A /31 or /32 has neither address.
  return hostBits < 2 || (host !== 0 && host !== hostBits)
}

/** The address of one host: not loopback, multicast or reserved, nor the network or broadcast address of `mask`. */
export function parseHostAddress(input: unknown, mask?: string): string {
  const address = parseIpv4(input)
  const first = Number.parseInt(address, 10)
  if (first === 0 || first === 127 || first > 223) refuse('reserved')
  return isHostAddress(address, mask) ? address : refuse('hostAddress')
}

/** Whether an address cannot be reached from the internet: private, link-local or carrier NAT. */
export const isPrivateAddress = (address: string): boolean =>
  ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', '100.64.0.0/10'].some((network) =>
    isInNetwork(address, network),
  )
