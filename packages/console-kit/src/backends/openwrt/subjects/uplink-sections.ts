import { bringsDefaultRoute, type Roles } from '../roles'
import { type Configs, ofType, type Section, textOf } from '../uci'
import { CELLULAR_PROTOCOLS } from './interfaces'
import { metricOf } from './mwan3'

/** The interfaces that can lead to the internet, whether or not they are up. */
export const uplinkSections = ({ network }: Configs, { lan }: Roles): Section[] =>
  ofType(network, 'interface').filter((section) => section.name !== lan && bringsDefaultRoute(section))

/** All uplinks: those in `order` first, and the rest by their metrics. */
export function uplinksInOrder(configs: Configs, roles: Roles, order: readonly string[] = []): Section[] {
  const rankOf = ({ name }: Section) => [...order, name].indexOf(name)
  return uplinkSections(configs, roles).sort((a, b) => rankOf(a) - rankOf(b) || metricOf(a) - metricOf(b))
}

/** In the words of `Topology`. A WiFi uplink names no device. */
export function uplinkKind(section: Section): string {
  if (CELLULAR_PROTOCOLS.includes(textOf(section, 'proto'))) return 'cellular'
  return section.options.device || section.options.ifname ? 'ethernet' : 'repeater'
}
