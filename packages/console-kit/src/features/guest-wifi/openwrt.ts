import { type SettingsMapping, settings } from '../../backends/openwrt/editable'
import { refuseField } from '../../backends/openwrt/fields'
import type { Roles } from '../../backends/openwrt/roles'
import type { Subjects } from '../../backends/openwrt/subject'
import {
  bestTwins,
  broadcastsIn,
  isGuest,
  isNamedGuest,
  radioOf,
  type Twins,
} from '../../backends/openwrt/subjects/broadcasts'
import { addSeparateNetwork, GUESTS } from '../../backends/openwrt/subjects/separate-network'
import { readEncryptions, readTwins, writeTwins } from '../../backends/openwrt/subjects/wifi-network'
import { addSection, type Configs, named, type Section } from '../../backends/openwrt/uci'
import type { GuestWifi } from './model'

const UNSET: GuestWifi = { enabled: false, ssid: 'Guest', encryption: 'wpa2', password: '' }

/** The guest network, once for each radio that offers it under the same name. */
export const guestNetworkIn = (configs: Configs, roles: Roles): Twins | undefined =>
  bestTwins(
    broadcastsIn(configs).filter(({ network }) => isGuest(network, configs, roles)),
    ({ network }) => [isNamedGuest(network)],
  )

function addGuestNetwork(radio: Section, configs: Configs, roles: Roles) {
  // It routes nothing, and usually runs neither a firewall nor a DHCP server.
  if (roles.isAccessPoint) refuseField('enabled', { code: 'noUplink' })
  if (!named(configs.network, GUESTS.id)) addSeparateNetwork(GUESTS, configs, roles)
  addSection(configs.wireless, 'wifi-iface', GUESTS.id, {
    device: radio.name,
    mode: 'ap',
    network: GUESTS.id,
    isolate: '1',
  })
}

export const guestMapping: Omit<SettingsMapping<GuestWifi, Section, string[]>, 'normalizes'> = {
  configs: ['wireless', 'network', 'dhcp', 'firewall'],
  find: (configs) => radioOf(configs, 2.4) ?? radioOf(configs, 5),
  load: readEncryptions,
  choices: (encryption) => ({ encryption }),
  read(_radio, configs, _encryptions, roles) {
    const twins = guestNetworkIn(configs, roles)
    return twins ? readTwins(twins) : UNSET
  },
  write(radio, changes, configs, _encryptions, roles) {
    const isNew = !guestNetworkIn(configs, roles) && Object.keys(changes).length > 0
    if (isNew) addGuestNetwork(radio, configs, roles)
    const twins = guestNetworkIn(configs, roles)
    if (twins) writeTwins(twins, isNew ? { ...UNSET, ...changes } : changes, configs)
  },
}

export const bindings: Subjects = { guestWifi: settings(guestMapping) }
