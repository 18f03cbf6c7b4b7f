import { type Check, defineCheck } from '../../model/check'
import { followLan, isOnLink } from '../../model/checks/follow-lan'
import { lanAddressing, wanAddressing } from '../../model/interfaces'
import { divertsLan, isOver, staticRoutes } from './model'

export const checks: Check[] = [
  defineCheck(staticRoutes, {
    dependsOn: [lanAddressing, wanAddressing],
    judge(route, situation) {
      const { gateway = '', target } = route
      const hasGateway = !!gateway && gateway !== '0.0.0.0'
      const wan = situation.now(wanAddressing)
      // The peer of a lone address, as with PPPoE, always lies outside.
      const wanHasSubnet = !!wan?.address && !!wan.netmask && wan.netmask !== '255.255.255.255'
      const missesWan = isOver('wan', route) && wanHasSubnet && !isOnLink(gateway, wan)
      return [
        hasGateway && isOver('lan', route) && followLan(route, 'gateway', situation, { terminal: true }),
        hasGateway && missesWan && { code: 'offLink', subject: gateway },
        situation.stored && divertsLan(route, situation.now(lanAddressing)) && { code: 'divertsLan', subject: target },
      ]
    },
  }),
]
