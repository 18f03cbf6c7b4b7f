import { refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

function shorten(text: string): string {
  try {
    return new URL(`http://[${text}]`).hostname.slice(1, -1)
  } catch {
    return refuse('ip')
  }
}

/** The IPv6 address of one host, in its shortest form: not unspecified, loopback or multicast. */
export const parseIpv6: Parser<string> = (input) => {
  const text = cleanText(input) || refuse('required')
  const address = /^[\da-f:.]+$/i.test(text) ? shorten(text) : refuse('ip')
  return /^(::1?$|ff\w\w:)/.test(address) ? refuse('ip') : address
}

/** An IPv6 address with a prefix length from 1 to 128, such as `2001:db8::2/64`. */
export const parseIpv6WithPrefix: Parser<string> = (input) => {
  const [address, ...rest] = (cleanText(input) || refuse('required')).split('/')
  const length = rest.join('/')
  const host = parseIpv6(address || refuse('ip'))
  return /^[1-9]\d*$/.test(length) && Number(length) <= 128 ? `${host}/${length}` : refuse('prefixLength')
}
