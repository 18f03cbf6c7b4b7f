import { settings } from '../../backends/openwrt/editable'
import { type Fields, readFields, refuseField, text, writeFields } from '../../backends/openwrt/fields'
import { facesInternet, type Roles } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import { enabled } from '../../backends/openwrt/subjects/firewall-fields'
import { DMZ_NAME, dmzSectionsIn, isOwnDmz } from '../../backends/openwrt/subjects/firewall-sections'
import { addSection, removeSection, type Section, setItems, setOption, textOf } from '../../backends/openwrt/uci'
import type { Dmz } from './model'

const LAST_PORT = 65_535

const fields: Fields<Dmz> = { enabled, address: text('dest_ip') }

/** The ports that none of the ranges holds. */
function otherPorts(ranges: readonly string[]): string[] {
  const spans = ranges.map((range) => range.split(/[-:]/).map(Number)).sort(([a = 0], [b = 0]) => a - b)
  const gaps: string[] = []
  let next = 1
  for (const [first = 0, last = first] of [...spans, [LAST_PORT + 1]]) {
    if (first > next) gaps.push(first - 1 > next ? `${next}-${first - 1}` : `${next}`)
    next = Math.max(next, last + 1)
  }
  return gaps
}

function read(sections: readonly Section[]): Partial<Dmz> {
  const [first] = sections
  if (!first) return { enabled: false, address: '', excludedPorts: [] }
  const forwarded = sections.map((redirect) => textOf(redirect, 'src_dport') || `1-${LAST_PORT}`)
  return { ...readFields(fields, first), excludedPorts: isOwnDmz(first) ? otherPorts(forwarded) : undefined }
}

/**
 * One redirect for each range between the excluded ports. Redirecting those to the router instead would open them:
 * fw4 accepts whatever was redirected.
 */
function setRanges(sections: readonly Section[], dmz: Partial<Dmz>, config: Section[], { lanZone, outerZones }: Roles) {
  const ranges = dmz.excludedPorts?.length ? otherPorts(dmz.excludedPorts) : ['']
  if (!ranges.length) refuseField('excludedPorts', { code: 'port' })
  for (const [index, range] of ranges.entries()) {
    const redirect =
      sections[index] ??
      addSection(config, 'redirect', DMZ_NAME, { name: 'DMZ', target: 'DNAT', src: outerZones[0], dest: lanZone })
    writeFields(fields, redirect, dmz)
    setItems(redirect, 'proto', range ? ['tcp', 'udp'] : ['all'])
    setOption(redirect, 'src_dport', range)
  }
  for (const spare of sections.slice(ranges.length)) removeSection(config, spare)
}

export const bindings: Subjects = {
  dmz: settings<Dmz, Section[]>({
    configs: ['firewall'],
    find: ({ firewall }, roles) => facesInternet(roles) && dmzSectionsIn(firewall, roles),
    read,
    write(sections, changes, { firewall }, _, roles) {
      const wanted = { ...read(sections), ...changes }
      // Switched on elsewhere, a redirect without an address would open the router itself.
      if (!wanted.address && wanted.excludedPorts?.length) refuseField('address', { code: 'required' })
      if (!wanted.address) for (const redirect of sections) removeSection(firewall, redirect)
      else if (changes.excludedPorts || !sections.length) setRanges(sections, wanted, firewall, roles)
      else for (const redirect of sections) writeFields(fields, redirect, changes)
    },
    normalizes: ['excludedPorts'],
  }),
}
