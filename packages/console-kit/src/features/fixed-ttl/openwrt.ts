import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, whole, writeFields } from '../../backends/openwrt/fields'
import { facesInternet } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import { enforcedBy } from '../../backends/openwrt/subjects/nftables'
import { ensureSection, NO_SECTION, named, OWN_PREFIX, setOption } from '../../backends/openwrt/uci'
import type { FixedTtl } from '../ttl/model'

// fw4 passes over a section of this type. `router/ttl.sh` reads it.
const SECTION = `${OWN_PREFIX}ttl`
const USUAL_HOPS = 64

const fields: Fields<FixedTtl> = { enabled: flag('enabled'), hops: whole('hops', USUAL_HOPS) }

export const bindings: Subjects = {
  fixedTtl: enforcedBy(
    'ttl',
    settings<FixedTtl, true>({
      configs: ['firewall'],
      find: (_, roles) => facesInternet(roles),
      read: (_, { firewall }) => readFields(fields, named(firewall, SECTION) ?? NO_SECTION),
      write(_, changes, { firewall }, __, { outerZones }) {
        const section = ensureSection(firewall, SECTION, SECTION, { hops: `${USUAL_HOPS}` })
        writeFields(fields, section, changes)
        setOption(section, 'zones', outerZones.join(' '))
      },
    }),
  ),
}
