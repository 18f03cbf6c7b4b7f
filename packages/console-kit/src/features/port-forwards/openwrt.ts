import { collection } from '../../backends/openwrt/editable'
import { type Fields, IPV4, matching, readFields, text, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import {
  enabled,
  hasConditionsBeyond,
  portRange,
  protocol,
  ruleName,
} from '../../backends/openwrt/subjects/firewall-fields'
import { dmzSectionsIn, isDestinationNat } from '../../backends/openwrt/subjects/firewall-sections'
import { addSection, OWN_PREFIX, ofType, textOf } from '../../backends/openwrt/uci'
import type { PortForward } from './model'

const fields: Fields<PortForward> = {
  enabled,
  name: ruleName('name'),
  protocol: {
    ...protocol,
    read: (redirect) => [protocol.read(redirect)].find((value) => value !== 'all'),
  },
  externalZone: text('src'),
  externalPort: portRange('src_dport'),
  internalZone: text('dest'),
  internalAddress: matching('dest_ip', IPV4),
  internalPort: portRange('dest_port'),
}

export const bindings: Subjects = {
  portForwards: collection<PortForward>({
    config: 'firewall',
    list(config) {
      const dmz = dmzSectionsIn(config)
      return ofType(config, 'redirect').filter((redirect) => !dmz.includes(redirect))
    },
    read: (redirect) => readFields(fields, redirect),
    // Without an address, a redirect leads to the router itself.
    saysMore: (redirect) =>
      !isDestinationNat(redirect) ||
      !redirect.options.dest_ip ||
      hasConditionsBeyond(redirect, ['src_dport', 'dest_ip', 'dest_port']),
    choices(config) {
      const zones = ofType(config, 'zone').map((zone) => textOf(zone, 'name'))
      return { externalZone: zones, internalZone: zones }
    },
    // The first redirect that matches wins, and the DMZ matches everything.
    create: (config) =>
      addSection(config, 'redirect', `${OWN_PREFIX}forward`, { target: 'DNAT' }, dmzSectionsIn(config)[0]),
    write: (redirect, changes) => writeFields(fields, redirect, changes),
  }),
}
