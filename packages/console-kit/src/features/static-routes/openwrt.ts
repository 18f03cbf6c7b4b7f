import { collection } from '../../backends/openwrt/editable'
import {
  addressWithMask,
  aliased,
  type Fields,
  readFields,
  text,
  whole,
  writeFields,
} from '../../backends/openwrt/fields'
import { interfaceAlias, type Roles } from '../../backends/openwrt/roles'
import { listIn } from '../../backends/openwrt/rpc'
import type { Subjects } from '../../backends/openwrt/subject'
import { type Links, readLinks } from '../../backends/openwrt/subjects/interfaces'
import { addSection, isOn, OWN_PREFIX, ofType, textOf } from '../../backends/openwrt/uci'
import { type StaticRoute, subnetsKey } from './model'

const HOST_MASK = '255.255.255.255'

const target = addressWithMask('target', HOST_MASK)

const fieldsOn = (roles: Roles): Fields<StaticRoute> => ({
  interface: aliased('interface', (name) => interfaceAlias(name, roles)),
  target: target.address,
  netmask: target.netmask,
  gateway: text('gateway'),
  metric: whole('metric', 0),
})

/** The kernel takes no gateway outside these, and netifd still lists the route. The peer of a lone address is outside. */
const subnetsOf = ({ all }: Links, roles: Roles) =>
  all.map((link) => [
    subnetsKey(interfaceAlias(`${link.interface}`, roles)),
    listIn(link['ipv4-address']).flatMap(({ address, mask }) => (mask === 32 ? [] : `${address}/${mask}`)),
  ])

export const bindings: Subjects = {
  staticRoutes: collection<StaticRoute, Links>({
    config: 'network',
    list: (config) => ofType(config, 'route'),
    load: readLinks,
    read: (route, _, roles) => readFields(fieldsOn(roles), route),
    saysMore: (route) =>
      isOn(route, 'disabled') ||
      isOn(route, 'onlink') ||
      textOf(route, 'source') ||
      !/^(main)?$/.test(textOf(route, 'table')) ||
      !/^(unicast)?$/.test(textOf(route, 'type')),
    choices: (config, roles, links) => ({
      ...Object.fromEntries(subnetsOf(links, roles)),
      interface: ofType(config, 'interface').flatMap(({ name }) =>
        name === 'loopback' ? [] : interfaceAlias(name, roles),
      ),
    }),
    create: (config) => addSection(config, 'route', `${OWN_PREFIX}route`),
    write: (route, changes, _, roles) => writeFields(fieldsOn(roles), route, changes),
  }),
}
