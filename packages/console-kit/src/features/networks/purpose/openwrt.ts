import type { Roles } from '../../../backends/openwrt/roles'
import { broadcastsIn, isGuest } from '../../../backends/openwrt/subjects/broadcasts'
import { addSeparateNetwork, GUESTS, type SeparateNames } from '../../../backends/openwrt/subjects/separate-network'
import {
  addSection,
  type Configs,
  itemsOf,
  named,
  OWN_PREFIX,
  removeSection,
  type Section,
  textOf,
} from '../../../backends/openwrt/uci'
import type { WifiPurpose } from '../model'

const SMART_HOME: SeparateNames = { id: `${OWN_PREFIX}smart`, zone: 'smarthome', title: 'Smart-home' }

export function purposeOf(network: Section, configs: Configs, roles: Roles): WifiPurpose {
  const interfaces = itemsOf(network, 'network')
  if (interfaces.includes(roles.lan)) return 'home'
  if (interfaces.includes(SMART_HOME.id)) return 'smartHome'
  return isGuest(network, configs, roles) ? 'guest' : 'other'
}

/** An access point routes nothing, so it cannot keep networks apart. */
export const purposesFor = ({ isAccessPoint }: Roles): WifiPurpose[] =>
  isAccessPoint ? ['home'] : ['home', 'smartHome', 'guest']

function provideSmartHome(configs: Configs, roles: Roles): string {
  if (!named(configs.network, SMART_HOME.id)) {
    const dest = addSeparateNetwork(SMART_HOME, configs, roles)
    addSection(configs.firewall, 'forwarding', `${SMART_HOME.id}_in`, { src: roles.lanZone, dest })
  }
  return SMART_HOME.id
}

function provideGuests(configs: Configs, roles: Roles): string {
  const existing = broadcastsIn(configs)
    .filter(({ network }) => isGuest(network, configs, roles))
    .map(({ network }) => textOf(network, 'network'))
  const name = [...existing, GUESTS.id].find((other) => named(configs.network, other))
  if (!name) addSeparateNetwork(GUESTS, configs, roles)
  return name ?? GUESTS.id
}

/** The options that lead a new network where it belongs. It adds the subnet if that is missing. */
export function optionsFor(purpose: WifiPurpose | undefined, configs: Configs, roles: Roles): Section['options'] {
  if (purpose === 'smartHome') return { network: provideSmartHome(configs, roles) }
  if (purpose === 'guest') return { network: provideGuests(configs, roles), isolate: '1' }
  return { network: roles.lan }
}

/** Removes a subnet that the console has made, unless another network or a socket still leads to it. */
export function removeIfUnused(id: string, configs: Configs): void {
  const isOurs = [SMART_HOME.id, GUESTS.id].includes(id)
  const hasWifi = configs.wireless.some((network) => itemsOf(network, 'network').includes(id))
  const hasSockets = itemsOf(named(configs.network, `${id}_bridge`), 'ports').length > 0
  if (!isOurs || hasWifi || hasSockets) return
  for (const config of [configs.network, configs.dhcp, configs.firewall]) {
    const own = config.filter(({ name }) => name === id || name.startsWith(`${id}_`))
    for (const section of own) removeSection(config, section)
  }
}
