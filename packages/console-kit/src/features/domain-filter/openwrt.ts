import { settings } from '../../backends/openwrt/editable'
import { refuseField } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import {
  addSection,
  type Configs,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  removeSection,
  type Section,
  setOption,
} from '../../backends/openwrt/uci'
import type { DomainFilter } from './model'

/** Holds the list while the filter is off. dnsmasq's start script passes over a type that it does not know. */
const PARKED = `${OWN_PREFIX}filter_off`

// A reply on the bus holds 1 MiB, and `uci.changes` adds about 90 bytes to each of 5,000 names.
const MAX_BYTES = 500_000

/** The domain of an `address` entry that answers "no such name". Other entries point a name somewhere. */
const blockedDomainOf = (entry: string): string | undefined => /^\/([^/#]+)\/$/.exec(entry)?.[1]?.toLowerCase()

function read(dnsmasq: Section, { dhcp }: Configs): DomainFilter {
  const blocked = itemsOf(dnsmasq, 'address').flatMap((entry) => blockedDomainOf(entry) ?? [])
  const parked = named(dhcp, PARKED)
  const enabled = blocked.length > 0 || !parked
  // A browser may send a request again by itself, which appends a piece of a long list twice.
  return { enabled, domains: [...new Set(enabled ? blocked : itemsOf(parked, 'domain'))] }
}

export const bindings: Subjects = {
  domainFilter: settings<DomainFilter>({
    configs: ['dhcp'],
    // An access point's terminals ask another router for names.
    find: ({ dhcp }, { isAccessPoint }) => !isAccessPoint && ofType(dhcp, 'dnsmasq')[0],
    read: (dnsmasq, configs) => ({ ...read(dnsmasq, configs), byDns: true }),
    write(dnsmasq, changes, configs) {
      const before = read(dnsmasq, configs)
      const { enabled, domains } = { ...before, ...changes }
      if (domains.join('').length > MAX_BYTES) refuseField('domains', { code: 'tooManyBytes', max: MAX_BYTES })
      const wanted = new Set(enabled ? domains : [])
      const kept = itemsOf(dnsmasq, 'address').filter((entry) => {
        const domain = blockedDomainOf(entry)
        return !domain || wanted.has(domain)
      })
      for (const entry of kept) wanted.delete(`${blockedDomainOf(entry)}`)
      // The start script reads it only as a list.
      setOption(dnsmasq, 'address', [...kept, ...[...wanted].map((domain) => `/${domain}/`)])

      const parked = named(configs.dhcp, PARKED)
      // A name that is added elsewhere switches the filter on, and must not cost the list that was parked.
      const unseen = before.enabled ? itemsOf(parked, 'domain') : []
      if (changes.enabled) removeSection(configs.dhcp, parked)
      else if (!enabled)
        setOption(parked ?? addSection(configs.dhcp, PARKED, PARKED), 'domain', [...new Set([...unseen, ...domains])])
    },
    normalizes: ['domains'],
  }),
}
