import { bringsDefaultRoute, type Roles } from '../roles'
import { type Configs, ofType, type Section, textOf } from '../uci'
import { CELLULAR_PROTOCOLS } from './interfaces'

/** The interfaces that can lead to the internet, whether or not they are up. */
export const uplinkSections = ({ network }: Configs, { lan }: Roles): Section[] =>
  ofType(network, 'interface').filter((section) => section.name !== lan && bringsDefaultRoute(section))

/** In the words of `Topology`. A WiFi uplink names no device. */
export function uplinkKind(section: Section): string {
  if (CELLULAR_PROTOCOLS.includes(textOf(section, 'proto'))) return 'cellular'
  return section.options.device || section.options.ifname ? 'ethernet' : 'repeater'
}
