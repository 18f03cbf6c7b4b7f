import type { Neighbour } from './neighbours'
import { normalizeMac } from './parsers/mac'
import { cleanText } from './parsers/text'

type Terminals = readonly Neighbour[] | undefined

const labelOf = ({ name, mac }: Neighbour) => (name ? `${name} (${mac})` : `${mac}`)

/** A MAC address, after its terminal's name if that is known. */
export const withName = (terminals: Terminals, mac: string): string =>
  labelOf(terminals?.find((terminal) => terminal.mac === mac) ?? { mac })

/** The MAC address of the one terminal that a text names. Any other text stays as it is. */
export function macNamedBy(terminals: Terminals, text: string): string {
  const wanted = text.trim().toLowerCase()
  const isNamed = (terminal: Neighbour) =>
    [terminal.name, labelOf(terminal)].some((name) => name?.toLowerCase() === wanted)
  const [mac, rival] = new Set(terminals?.filter(isNamed).map((terminal) => terminal.mac))
  // A terminal chooses its own name, which must not pass for another's address.
  return mac && !rival && !normalizeMac(cleanText(text)) ? mac : text
}
