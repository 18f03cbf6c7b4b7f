import { collection } from '../../backends/openwrt/editable'
import {
  aliased,
  type Fields,
  IPV4,
  matching,
  readFields,
  refuseField,
  writeFields,
} from '../../backends/openwrt/fields'
import { facesInternet, type Roles, zoneAlias } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import {
  enabled,
  hasConditionsBeyond,
  portRange,
  protocol,
  ruleName,
} from '../../backends/openwrt/subjects/firewall-fields'
import { dmzSectionsIn, isDestinationNat } from '../../backends/openwrt/subjects/firewall-sections'
import { addSection, OWN_PREFIX, ofType, type Section, textOf } from '../../backends/openwrt/uci'
import type { PortForward } from './model'

const fieldsOn = (roles: Roles): Fields<PortForward> => ({
  enabled,
  name: ruleName('name'),
  protocol: {
    ...protocol,
    read: (redirect) => [protocol.read(redirect)].find((value) => value !== 'all'),
  },
  externalZone: aliased('src', (name) => zoneAlias(name, roles)),
  externalPort: portRange('src_dport'),
  internalZone: aliased('dest', (name) => zoneAlias(name, roles)),
  internalAddress: matching('dest_ip', IPV4),
  internalPort: portRange('dest_port'),
})

/** fw4 does not shift a range: every port arrives at the first of the other. */
const isShifted = ({ externalPort, internalPort }: Partial<PortForward>): boolean =>
  !!internalPort?.includes('-') && internalPort !== externalPort

function read(redirect: Section, _: unknown, roles: Roles): Partial<PortForward> {
  const forward = readFields(fieldsOn(roles), redirect)
  return isShifted(forward) ? { ...forward, internalPort: forward.internalPort?.split('-')[0] } : forward
}

export const bindings: Subjects = {
  portForwards: collection<PortForward>({
    config: 'firewall',
    list(config, roles) {
      const dmz = dmzSectionsIn(config, roles)
      return facesInternet(roles) && ofType(config, 'redirect').filter((redirect) => !dmz.includes(redirect))
    },
    read,
    // Without an address, a redirect leads to the router itself.
    saysMore: (redirect) =>
      !isDestinationNat(redirect) ||
      !redirect.options.dest_ip ||
      hasConditionsBeyond(redirect, ['src_dport', 'dest_ip', 'dest_port']),
    choices: (config, roles) => ({
      // From an inner zone, fw4 would take the port for every destination, the router included.
      externalZone: roles.outerZones.map((name) => zoneAlias(name, roles)),
      internalZone: ofType(config, 'zone').map((zone) => zoneAlias(textOf(zone, 'name'), roles)),
    }),
    // The first redirect that matches wins, and the DMZ matches everything.
    create: (config, roles) =>
      addSection(config, 'redirect', `${OWN_PREFIX}forward`, { target: 'DNAT' }, dmzSectionsIn(config, roles)[0]),
    write(redirect, changes, config, roles) {
      const wanted = { ...read(redirect, config, roles), ...changes }
      if (isShifted(wanted)) refuseField('internalPort', { code: 'rangeLength' })
      // The new external range may be the stored one that was shown as a single port.
      const ports = changes.externalPort && { internalPort: wanted.internalPort }
      writeFields(fieldsOn(roles), redirect, { ...changes, ...ports })
    },
    applyOptions: (forwards) => ({ needsNewConnection: forwards.some(({ externalZone }) => externalZone === 'lan') }),
  }),
}
