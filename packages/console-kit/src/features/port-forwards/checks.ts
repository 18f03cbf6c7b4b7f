import { hasResource } from '../../host/image-contents'
import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { lanAddressing } from '../../model/interfaces'
import { prefixLengthOf } from '../../model/parsers/ip'
import { staticRoutes } from '../static-routes/model'
import { portForwards } from './model'

/** Only the list, which comes with the routes, and a change of the LAN show what this finds. */
const IS_SHOWN = hasResource('staticRoutes') || hasResource('lanNetwork')

export const checks: Check[] = IS_SHOWN
  ? [
      defineCheck(portForwards, {
        dependsOn: [lanAddressing, ...(hasResource('staticRoutes') ? [staticRoutes] : [])],
        judge(forward, situation) {
          if ((forward.internalZone ?? 'lan') !== 'lan') return []
          // Where the routes are unknown, any address that was never in the LAN may lie behind one.
          if (!hasResource('staticRoutes'))
            return [followLan(forward, 'internalAddress', situation, { anywhere: true })]
          // A default route leads to the internet, not to a terminal.
          const routes = situation.now(staticRoutes)?.filter(({ target }) => target !== '0.0.0.0')
          const networks = routes?.map(({ target, netmask = '' }) => `${target}/${prefixLengthOf(netmask)}`)
          return [followLan(forward, 'internalAddress', situation, { networks })]
        },
      }),
    ]
  : []
