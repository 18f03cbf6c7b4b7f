import { type Router, recent } from './subject'
import { CELLULAR_PROTOCOLS, readLinks, uplinkOf } from './subjects/interfaces'
import { type Configs, isOn, itemsOf, ofType, type Section, textOf } from './uci'

/** What a router's interfaces and firewall zones are for. Owners name them as they like. */
export interface Roles {
  /** The interface of the home's own network. */
  readonly lan: string
  /** The uplink by cable, if there is one. */
  readonly wan?: string
  readonly lanZone: string
  /** The zones that face the internet. The WAN's comes first. */
  readonly outerZones: readonly string[]
  /** It has no uplink of its own, and only bridges its terminals to another router. */
  readonly isAccessPoint: boolean
}

const protocolOf = (section: Section) => textOf(section, 'proto')

export const zoneOf = ({ firewall }: Configs, network: Section): Section | undefined =>
  ofType(firewall, 'zone').find((zone) => itemsOf(zone, 'network').includes(network.name))

export const bringsDefaultRoute = (section: Section | undefined): boolean =>
  !!section &&
  isOn(section, 'defaultroute', true) &&
  (!!section.options.gateway || ['dhcp', 'pppoe', ...CELLULAR_PROTOCOLS].includes(protocolOf(section)))

/** The item that does best in the first test that tells it from the others. */
export function best<Item>(items: readonly Item[], tests: (item: Item) => unknown[]): Item | undefined {
  const rankOf = (item: Item) => tests(item).reduce((rank: number, passes) => 2 * rank + (passes ? 1 : 0), 0)
  return [...items].sort((a, b) => rankOf(b) - rankOf(a))[0]
}

function findLan(interfaces: readonly Section[], configs: Configs): Section | undefined {
  const forwards = (zone?: Section) =>
    ofType(configs.firewall, 'forwarding').some((forwarding) => textOf(forwarding, 'src') === textOf(zone, 'name'))
  return best(interfaces, (section) => {
    const zone = zoneOf(configs, section)
    const isStatic = protocolOf(section) === 'static'
    return [
      /^lan$/i.test(section.name),
      isStatic && textOf(zone, 'name') === 'lan',
      // The network from which the owner manages the router is let in, and out to the internet.
      textOf(zone, 'input') === 'ACCEPT' && !isOn(zone, 'masq'),
      forwards(zone),
      isStatic,
      protocolOf(section) === 'dhcp',
    ]
  })
}

function rolesIn(configs: Configs, uplinkInUse?: string): Roles {
  const interfaces = ofType(configs.network, 'interface').filter(({ name }) => name !== 'loopback')
  const lan = findLan(interfaces, configs)
  const isNamedWan = ({ name }: Section) => /^wan$/i.test(name)
  const uplinks = interfaces.filter((other) => other !== lan && (isNamedWan(other) || bringsDefaultRoute(other)))
  // A modem's `device` is its control port, and a WiFi uplink has none.
  const wired = uplinks.filter(({ options }) => /^[^/]/.test(`${options.device ?? options.ifname ?? ''}`))
  const wan = best(wired, (section) => [section.name === uplinkInUse, isNamedWan(section)])
  const lanZone = lan && zoneOf(configs, lan)
  const outerZones = new Set([
    ...[wan ?? [], uplinks].flat().map((uplink) => zoneOf(configs, uplink)),
    ...ofType(configs.firewall, 'zone').filter((zone) => isOn(zone, 'masq')),
  ])
  return {
    lan: lan?.name ?? 'lan',
    wan: wan?.name,
    lanZone: textOf(lanZone, 'name') || 'lan',
    outerZones: [...outerZones].flatMap((zone) => (zone && zone !== lanZone ? textOf(zone, 'name') : [])),
    isAccessPoint: !uplinks.length && bringsDefaultRoute(lan),
  }
}

/** They hold until the next sign-in, so that a form never moves to another interface while it is saved. */
export const readRoles = (router: Router): Promise<Roles> =>
  recent(router, 'roles', Infinity, async () => {
    const [configs, links] = await Promise.all([router.configs('network', 'firewall'), readLinks(router)])
    return rolesIn(configs, uplinkOf(links)?.interface)
  })

/** The model says `lan` and `wan`. This turns a router's own name into those, and back. */
function swapNames(name: string, lan: string, wan = 'wan'): string {
  const names = [lan, 'lan', wan, 'wan']
  return names[names.indexOf(name) ^ 1] ?? name
}

export const interfaceAlias = (name: string, { lan, wan }: Roles): string => swapNames(name, lan, wan)

export const zoneAlias = (name: string, { lanZone, outerZones }: Roles): string =>
  swapNames(name, lanZone, outerZones[0])

/** Whether connections from outside can arrive at this router. */
export const facesInternet = ({ isAccessPoint, outerZones }: Roles): boolean => !isAccessPoint && outerZones.length > 0
