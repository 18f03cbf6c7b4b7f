import {
  addressWithMask,
  type Fields,
  readFields,
  setServers,
  text,
  whole,
  writeFields,
} from '../../backends/openwrt/fields'
import { collection, type Subjects, settings } from '../../backends/openwrt/subject'
import {
  addSection,
  isOn,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  type Section,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { LanNetwork } from '../lan/model'
import type { StaticRoute } from '../static-routes/model'
import type { WanConnection } from './model'

const HOST_MASK = '255.255.255.255'

export const lanFields: Fields<LanNetwork> = addressWithMask('ipaddr', '')

const wanFields: Fields<WanConnection> = {
  protocol: text('proto', 'none'),
  ...addressWithMask('ipaddr', ''),
  gateway: text('gateway'),
  username: text('username'),
  password: text('password'),
  accessConcentrator: text('ac'),
  serviceName: text('service'),
}

const target = addressWithMask('target', HOST_MASK)

const routeFields: Fields<StaticRoute> = {
  interface: text('interface'),
  target: target.address,
  netmask: target.netmask,
  gateway: text('gateway'),
  metric: whole('metric', 0),
}

/** Replaces the first DNS servers. The provider's are used only while there are none. */
export function setDnsServers(section: Section, servers: readonly (string | undefined)[]): void {
  const hadOwn = itemsOf(section, 'dns').length > 0
  setServers(section, 'dns', servers, 'primaryDns')
  const hasOwn = itemsOf(section, 'dns').length > 0
  if (hadOwn !== hasOwn) setOption(section, 'peerdns', hasOwn ? '0' : '')
}

export const network: Subjects = {
  wanConnection: settings<WanConnection>({
    configs: ['network'],
    find: (configs) => named(configs.network, 'wan'),
    read(wan) {
      const [primaryDns = '', secondaryDns = ''] = itemsOf(wan, 'dns')
      return { ...readFields(wanFields, wan), primaryDns, secondaryDns }
    },
    write(wan, changes) {
      writeFields(wanFields, wan, changes)
      setDnsServers(wan, [changes.primaryDns, changes.secondaryDns])
    },
  }),

  lanNetwork: settings<LanNetwork>({
    configs: ['network'],
    // An access point may get its LAN address from another router.
    find: (configs) => [named(configs.network, 'lan')].find((lan) => textOf(lan, 'proto') === 'static'),
    read: (lan) => readFields(lanFields, lan),
    write(lan, changes) {
      const from = readFields(lanFields, lan).address
      writeFields(lanFields, lan, changes)
      return changes.address ? { from, to: changes.address } : {}
    },
  }),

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
