import type { Neighbour } from '../../../model/neighbours'
import { normalizeMac } from '../../../model/parsers/mac'
import type { Router } from '../subject'
import { OWN_PREFIX, ofType, textOf } from '../uci'

/** In the firewall's file, which every login may read. fw4 passes over the type, and dnsmasq takes no free text. */
export const NAME_TYPE = `${OWN_PREFIX}device`

/** The terminals that the owner has named, whether or not they are there. */
export async function readNamed(router: Router): Promise<Neighbour[]> {
  const { firewall } = await router.configs('firewall')
  return ofType(firewall, NAME_TYPE)
    .map((section) => ({ mac: normalizeMac(textOf(section, 'mac')), name: textOf(section, 'name') }))
    .filter(({ name }) => name)
}

/** Puts the owner's names in place of the host names. */
export async function withNames(router: Router, terminals: readonly Neighbour[]): Promise<Neighbour[]> {
  const named = new Map((await readNamed(router)).map((entry) => [entry.mac, entry]))
  return terminals.map((terminal) => ({ ...terminal, ...named.get(terminal.mac) }))
}
