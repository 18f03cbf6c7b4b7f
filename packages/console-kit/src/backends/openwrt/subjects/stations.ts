import { networksOverlap } from '../../../model/parsers/ip'
import type { Rpc } from '../rpc'
import { type Configs, isOn, ofType, type Section, textOf } from '../uci'
import { addressingOf, defaultRouteOf, readLinks } from './interfaces'

/** The sections by which the router joins another WiFi. */
export const stationsIn = ({ wireless }: Configs): Section[] =>
  ofType(wireless, 'wifi-iface').filter((section) => textOf(section, 'mode') === 'sta')

/** Whether an interface has stations, and all are switched off. */
export function hasLeft(configs: Configs, name?: string): boolean {
  const stations = stationsIn(configs).filter((station) => textOf(station, 'network') === name)
  return stations.length > 0 && stations.every((station) => isOn(station, 'disabled'))
}

/** Whether an interface has an address that can be routed to: one outside the router's own networks. */
export async function hasJoined(rpc: Rpc, name: string): Promise<boolean> {
  const links = await readLinks(rpc)
  const link = links.named(name)
  const joined = addressingOf(links, link)
  const inner = links.all.filter((other) => other.l3_device !== link?.l3_device && !defaultRouteOf(other))
  return !!joined.address && !inner.some((other) => networksOverlap(joined, addressingOf(links, other)))
}
