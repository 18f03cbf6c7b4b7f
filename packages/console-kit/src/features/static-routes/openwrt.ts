import { collection } from '../../backends/openwrt/editable'
import { addressWithMask, type Fields, readFields, text, whole, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { addSection, isOn, OWN_PREFIX, ofType, textOf } from '../../backends/openwrt/uci'
import type { StaticRoute } from './model'

const HOST_MASK = '255.255.255.255'

const target = addressWithMask('target', HOST_MASK)

const routeFields: Fields<StaticRoute> = {
  interface: text('interface'),
  target: target.address,
  netmask: target.netmask,
  gateway: text('gateway'),
  metric: whole('metric', 0),
}

export const bindings: Subjects = {
  staticRoutes: collection<StaticRoute>({
    config: 'network',
    list: (config) => ofType(config, 'route'),
    read: (route) => readFields(routeFields, route),
    saysMore: (route) =>
      isOn(route, 'disabled') ||
      textOf(route, 'source') ||
      !/^(main)?$/.test(textOf(route, 'table')) ||
      !/^(unicast)?$/.test(textOf(route, 'type')),
    choices: (config) => ({
      interface: ofType(config, 'interface').flatMap(({ name }) => (name === 'loopback' ? [] : name)),
    }),
    create: (config) => addSection(config, 'route', `${OWN_PREFIX}route`),
    write: (route, changes) => writeFields(routeFields, route, changes),
  }),
}
