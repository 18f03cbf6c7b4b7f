import { best, type Roles } from '../roles'
import { type Configs, isOn, itemsOf, ofType, type Section, textOf } from '../uci'

/** One network on one radio. With WiFi 7, one section may list several radios. */
export interface Broadcast {
  readonly radio: Section
  readonly network: Section
  readonly ssid: string
  readonly gigahertz: number
  /** Both the network and the radio are switched on. */
  readonly enabled: boolean
}

/** The broadcasts that a form shows as one network. The first stands for all. */
export type Twins = readonly [Broadcast, ...Broadcast[]]

/** Marks a network that was switched off on its band's page, which would otherwise turn to another. */
export const SHOWN = 'console_shown'

export const isEnabled = (section: Section): boolean => !isOn(section, 'disabled')

export const radiosIn = ({ wireless }: Configs): Section[] => ofType(wireless, 'wifi-device')

/** 2.4, 5, 6 or 60. Older files say it by `hwmode`. */
export function gigahertzOf(radio: Section): number {
  const band = textOf(radio, 'band') || textOf(radio, 'hwmode').replace('11a', '5g')
  return /^[56]/.test(band) ? Number.parseFloat(band) : 2.4
}

/** Radios are numbered as the hardware has them, so the band decides. */
export const radioOf = (configs: Configs, gigahertz: number): Section | undefined =>
  best(
    radiosIn(configs).filter((radio) => gigahertzOf(radio) === gigahertz),
    (radio) => [isEnabled(radio)],
  )

export const broadcastsIn = (configs: Configs): Broadcast[] =>
  ofType(configs.wireless, 'wifi-iface').flatMap((network) =>
    radiosIn(configs)
      .filter(({ name }) => textOf(network, 'mode') === 'ap' && itemsOf(network, 'device').includes(name))
      .map((radio) => ({
        radio,
        network,
        ssid: textOf(network, 'ssid'),
        gigahertz: gigahertzOf(radio),
        enabled: isEnabled(network) && isEnabled(radio),
      })),
  )

/** The best of the broadcasts, followed by those of the same name that lead to the same interface. */
export function bestTwins(all: Broadcast[], tests: (broadcast: Broadcast) => unknown[]): Twins | undefined {
  const first = best(all, tests)
  const isTwin = (other: Broadcast) =>
    other !== first &&
    other.ssid === first?.ssid &&
    textOf(other.network, 'network') === textOf(first.network, 'network')
  return first && [first, ...all.filter(isTwin)]
}

export const isNamedGuest = (network: Section): boolean => /guest/i.test(textOf(network, 'network'))

/** Guests are kept from the router and from the LAN. A network for smart-home devices differs: the LAN reaches it. */
export function isGuest(network: Section, { firewall }: Configs, { lanZone }: Roles): boolean {
  const zone = ofType(firewall, 'zone').find((other) => itemsOf(other, 'network').includes(textOf(network, 'network')))
  const linked = ofType(firewall, 'forwarding')
    .map((forwarding) => [textOf(forwarding, 'src'), textOf(forwarding, 'dest')])
    .filter((ends) => zone && ends.includes(textOf(zone, 'name')))
    .flat()
  return isNamedGuest(network) || (linked.length > 0 && !linked.includes(lanZone) && textOf(zone, 'input') !== 'ACCEPT')
}

/** The network of a band's page. */
export const mainNetworkOf = (configs: Configs, roles: Roles, gigahertz: number): Twins | undefined =>
  bestTwins(
    broadcastsIn(configs).filter((other) => other.gigahertz === gigahertz && !isGuest(other.network, configs, roles)),
    ({ radio, network, enabled }) => [
      itemsOf(network, 'network').includes(roles.lan),
      network.options[SHOWN],
      enabled,
      isEnabled(radio),
    ],
  )
