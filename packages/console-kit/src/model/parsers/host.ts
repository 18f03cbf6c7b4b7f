import { refuse } from '../problem'
import type { Parser } from '../schema'
import { parseIpv4 } from './ip'
import { cleanText } from './text'

function toUrl(text: string, code: string): URL {
  try {
    return new URL(text)
  } catch {
    return refuse(code)
  }
}

function parseName(text: string, code: string): string {
  // The URL parser supplies punycode, but would also read "0x7f.1" as an address.
  const name = /[\s/:@?#%\\]/.test(text) ? '' : toUrl(`http://${text}`, code).hostname.replace(/\.$/, '')
  const valid = name.split('.').every((label) => /^(?!-)[\w-]{0,62}\w$/.test(label))
  return valid && name.length >= 3 && name.length <= 255 && !/^[\d.]+$/.test(name) ? name : refuse(code)
}

/** An IPv4 address or a host name. Dotted digits are never a name; an international name becomes punycode. */
export const parseHost: Parser<string> = (input) => {
  const text = cleanText(input) || refuse('required')
  return /^[\d.]+$/.test(text) ? parseIpv4(text) : parseName(text, 'host')
}

/** The host of a URL, with or without its scheme. Other text, such as the adblock rule `example.com##.ad`, stays. */
export const hostIn = (text: string, code: string): string =>
  /^[^#]*[/:?]/.test(text) ? toUrl(text.includes('://') ? text : `http://${text}`, code).hostname : text

/** A domain name. A pasted URL means its host. */
export const parseDomain: Parser<string> = (input) => {
  const name = parseName(hostIn(cleanText(input) || refuse('required'), 'domain'), 'domain')
  return name.includes('.') ? name : refuse('domain')
}

/** An http or https URL, kept as typed. */
export const parseUrl: Parser<string> = (input) => {
  const text = cleanText(input) || refuse('required')
  return /^https?:\/\/\S+$/i.test(text) && toUrl(text, 'url') ? text : refuse('url')
}
