import { parseIpv4 } from '../../model/parsers/ip'
import { listOf } from '../../model/parsers/list'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'
import { isSame } from '../../model/schema'

/** Which uplink the router prefers, and how it notices that one leads nowhere. */
export interface Failover {
  /** The names of all uplinks, the preferred one first. */
  order: string[]
  /** It pings through each. Without that, it moves on only when an uplink loses its link. */
  enabled: boolean
  /** An uplink works while one of these answers. */
  pingAddresses: string[]
}

// They are tried one by one, so each delays the switch.
const MAX_ADDRESSES = 8

function parseAddresses(input: unknown): string[] {
  const addresses = listOf(parseIpv4)(input)
  if (addresses.length > MAX_ADDRESSES) refuse('tooManyLines', { max: MAX_ADDRESSES })
  return addresses.length ? addresses : refuse('required')
}

/** The order of the uplinks, and their check. */
export const failover: Settings<Failover> = {
  kind: 'settings',
  id: 'failover',
  rules: ({ enabled }, { stored }) => ({
    order(input) {
      const names = [input].flat() as string[]
      return isSame([...names].sort(), [...(stored?.order ?? names)].sort()) ? names : refuse('choice')
    },
    pingAddresses: !!enabled && parseAddresses,
  }),
}
