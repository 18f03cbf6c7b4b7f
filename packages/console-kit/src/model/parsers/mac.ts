import { refuse } from '../problem'
import type { Parser } from '../schema'
import { cleanText } from './text'

/** A MAC address in the one form used for comparing (`AA:BB:CC:00:11:22`), or `undefined` if it is none. */
export const normalizeMac = (text: string): string | undefined =>
  /^(\w\w([:-])\w\w(\2\w\w){4}|\w{4}(\.\w{4}){2}|\w{12})$/.test(text) && !/[^\da-f:.-]/i.test(text)
    ? text.toUpperCase().match(/\w\w/g)?.join(':')
    : undefined

/** All zeros, broadcast, and the multicast addresses of IPv4 and IPv6. */
const NO_TERMINAL = /^((00:){5}00|(FF:){5}FF|01:00:5E|33:33)/

/** A terminal's MAC address with colons, dashes, dots or nothing between its digits, in any case. */
export const parseMac: Parser<string> = (input) => {
  const mac = normalizeMac(cleanText(input) || refuse('required')) ?? refuse('mac')
  return NO_TERMINAL.test(mac) ? refuse('reserved') : mac
}

/** A MAC address that is not the router's own. */
export const terminalMac =
  (router?: { mac?: string }): Parser<string> =>
  (input) => {
    const mac = parseMac(input)
    return mac === router?.mac ? refuse('routerAddress') : mac
  }
