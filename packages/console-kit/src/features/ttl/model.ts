import { integer } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'

/** One time to live for every packet that leaves the router. */
export interface FixedTtl {
  enabled: boolean
  hops: number | null
}

/** The TTL of outgoing packets. */
export const fixedTtl: Settings<FixedTtl> = {
  kind: 'settings',
  id: 'fixedTtl',
  rules: ({ enabled }) => ({ hops: enabled !== false && integer(1, 255) }),
}
