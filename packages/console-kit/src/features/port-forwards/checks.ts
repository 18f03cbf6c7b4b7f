import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { lanAddressing } from '../../model/interfaces'
import { prefixLengthOf } from '../../model/parsers/ip'
import { staticRoutes } from '../static-routes/model'
import { portForwards } from './model'

export const checks: Check[] = [
  defineCheck(portForwards, {
    dependsOn: [lanAddressing, staticRoutes],
    judge(forward, situation) {
      // A default route leads to the internet, not to a terminal.
      const routes = situation.now(staticRoutes)?.filter(({ target }) => target !== '0.0.0.0')
      const networks = routes?.map(({ target, netmask = '' }) => `${target}/${prefixLengthOf(netmask)}`)
      const isInward = (forward.internalZone ?? 'lan') === 'lan'
      return [isInward && followLan(forward, 'internalAddress', situation, { networks })]
    },
  }),
]
