import { readRoles } from '../../backends/openwrt/roles'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { uplinksOf } from '../../backends/openwrt/subjects/interfaces'
import { failsPings, isLinkOf, POLICY, readSteeredLinks, recentSteering } from '../../backends/openwrt/subjects/mwan3'
import { uplinkKind, uplinksInOrder } from '../../backends/openwrt/subjects/uplink-sections'
import type { UplinkHealth, UplinkState } from './model'

export const bindings: Subjects = {
  uplinkHealth: reading<UplinkHealth>(async (router) => {
    const asked = recentSteering(router)
    const [steering, links, configs, roles] = await Promise.all([
      asked,
      readSteeredLinks(router, asked),
      router.configs('network'),
      readRoles(router),
    ])
    const [inUse] = uplinksOf(links)
    const routed = uplinksOf({ ...links, steered: undefined })

    function stateOf(name: string): UplinkState['state'] {
      if (!routed.some((link) => isLinkOf(name, link))) return 'noLink'
      if (failsPings(steering, name)) return 'noAnswer'
      return /^(online|disconnecting)$/.test(`${steering?.tracked[name]?.status}`) ? 'online' : 'unwatched'
    }

    const uplinks: UplinkState[] = []
    for (const section of uplinksInOrder(configs, roles, steering?.order)) {
      const { name } = section
      const { online, offline } = steering?.tracked[name] ?? {}
      const isInUse = isLinkOf(name, inUse)
      // It took over when it came up, or when the last of the preferred ones failed.
      const since = [online || offline, ...(isInUse ? uplinks.map(({ seconds }) => seconds) : [])]
      const seconds = since[0] ? Math.min(...since.map((each) => each ?? Infinity)) : undefined
      uplinks.push({ name, kind: uplinkKind(section), state: stateOf(name), isInUse, seconds })
    }
    const steerer = steering?.policy.name === POLICY ? 'failover' : 'elsewhere'
    return { uplinks, chosenBy: steering ? steerer : 'links' }
  }),
}
