import type { WifiCredentials } from '../../../model/wifi-security'
import {
  addSection,
  type Configs,
  itemsOf,
  OWN_PREFIX,
  removeSection,
  type Section,
  setItems,
  setOption,
  textOf,
} from '../uci'
import { type Broadcast, broadcastsIn, gigahertzOf, isEnabled, radiosIn, SHOWN } from './broadcasts'
import { readCredentials, wakeRadio } from './wifi-network'

// To its owner, a network is one name that leads to one interface, however many sections and radios carry it.

/** Options that belong to one section, and are not copied to another band. */
const OWN_OPTIONS = ['mlo', 'ifname', 'macaddr', 'bssid', SHOWN]

export const bandNameOf = (radio: Section): string => `${gigahertzOf(radio)}g`

export const bandNamesOf = (radios: readonly Section[]): string[] =>
  [...new Set(radios.map(bandNameOf))].sort((a, b) => Number.parseFloat(a) - Number.parseFloat(b))

export const groupIdOf = (network: Section): string => `${textOf(network, 'network')}/${textOf(network, 'ssid')}`

export const groupIn = (configs: Configs, id: string): Broadcast[] =>
  broadcastsIn(configs).filter(({ network }) => groupIdOf(network) === id)

export const sectionsOf = (group: readonly Broadcast[]): Section[] => [...new Set(group.map(({ network }) => network))]

export const isOnSixGigahertz = (network: Section, group: readonly Broadcast[]): boolean =>
  group.some((other) => other.network === network && other.gigahertz === 6)

const shared = (values: (string | undefined)[]): string => (new Set(values).size === 1 && values[0]) || ''

/** A field in which the bands differ is empty. WPA3 on 6 GHz is no difference, as that band has no other. */
export function readGroupCredentials(group: readonly Broadcast[]): WifiCredentials {
  const all = sectionsOf(group).map((network) => ({ network, ...readCredentials(network) }))
  const deciding = all.filter(({ network, encryption }) => !(encryption === 'wpa3' && isOnSixGigahertz(network, group)))
  return {
    ssid: shared(all.map(({ ssid }) => ssid)),
    encryption: deciding.length ? shared(deciding.map(({ encryption }) => encryption)) : 'wpa3',
    password: shared(all.map(({ encryption, password }) => (encryption === 'none' ? '' : password))),
  }
}

/** Puts a network with these options on every radio of a band that is switched on, or else on its first. */
export function addBand(band: string, options: Section['options'], configs: Configs): Section[] {
  const radios = radiosIn(configs).filter((radio) => bandNameOf(radio) === band)
  const chosen = radios.some(isEnabled) ? radios.filter(isEnabled) : radios.slice(0, 1)
  return chosen.map((radio) => {
    const network = addSection(configs.wireless, 'wifi-iface', `${OWN_PREFIX}wifi`, { ...options, device: radio.name })
    for (const option of OWN_OPTIONS) setOption(network, option)
    if (isEnabled(network) && !isEnabled(radio)) wakeRadio({ radio, network }, configs)
    return network
  })
}

/** A section that lists further radios stays for those. */
export function removeBroadcast({ radio, network }: Broadcast, { wireless }: Configs): void {
  const others = itemsOf(network, 'device').filter((name) => name !== radio.name)
  if (others.length) setItems(network, 'device', others)
  else removeSection(wireless, network)
}
