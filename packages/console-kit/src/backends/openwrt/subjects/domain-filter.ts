import type { DomainFilter } from '../../../model/domain-filter'
import { type Subjects, settings } from '../subject'
import {
  addSection,
  type Configs,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setItems,
} from '../uci'

/** Holds the list while the filter is off. dnsmasq's start script passes over a type that it does not know. */
const PARKED = `${OWN_PREFIX}filter_off`

/** The domain of an `address` entry that answers "no such name". Other entries point a name somewhere. */
const blockedDomainOf = (entry: string): string | undefined => /^\/([^/#]+)\/$/.exec(entry)?.[1]?.toLowerCase()

function read(dnsmasq: Section, { dhcp }: Configs): DomainFilter {
  const blocked = itemsOf(dnsmasq, 'address').flatMap((entry) => blockedDomainOf(entry) ?? [])
  const parked = named(dhcp, PARKED)
  return blocked.length || !parked
    ? { enabled: true, domains: blocked }
    : { enabled: false, domains: itemsOf(parked, 'domain') }
}

export const domainFilter: Subjects = {
  domainFilter: settings<DomainFilter>({
    configs: ['dhcp'],
    find: ({ dhcp }) => ofType(dhcp, 'dnsmasq')[0],
    read: (dnsmasq, configs) => ({ ...read(dnsmasq, configs), byDns: true }),
    write(dnsmasq, changes, configs) {
      const before = read(dnsmasq, configs)
      const { enabled, domains } = { ...before, ...changes }
      const wanted = new Set(enabled ? domains : [])
      const kept = itemsOf(dnsmasq, 'address').filter((entry) => {
        const domain = blockedDomainOf(entry)
        return !domain || wanted.has(domain)
      })
      for (const entry of kept) wanted.delete(`${blockedDomainOf(entry)}`)
      setItems(dnsmasq, 'address', [...kept, ...[...wanted].map((domain) => `/${domain}/`)])

      const parked = named(configs.dhcp, PARKED)
      // A name that is added elsewhere switches the filter on, and must not cost the list that was parked.
      const unseen = before.enabled ? itemsOf(parked, 'domain') : []
      if (changes.enabled) removeSection(configs.dhcp, parked)
      else if (!enabled)
        setItems(parked ?? addSection(configs.dhcp, PARKED, PARKED), 'domain', [...new Set([...unseen, ...domains])])
    },
    normalizes: ['domains'],
  }),
}
