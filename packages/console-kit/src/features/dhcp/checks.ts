import { hasResource } from '../../host/image-contents'
import { type Check, defineCheck } from '../../model/check'
import { followLan } from '../../model/checks/follow-lan'
import { turnsOff, underSwitch } from '../../model/checks/switches'
import { lanAddressing } from '../../model/interfaces'
import { dhcpLeases, dhcpServer, staticLeases } from './model'
import { checkPool } from './pool-check'

export const checks: Check[] = [
  defineCheck(dhcpServer, {
    dependsOn: [lanAddressing],
    judge: (server, situation) => [
      turnsOff('dhcpOff', server, situation),
      checkPool(server, situation),
      server.enabled !== false && followLan(server, 'extraOption', situation, { anywhere: true }),
    ],
  }),
  defineCheck(staticLeases, {
    dependsOn: [lanAddressing, dhcpLeases, ...(hasResource('dhcpServer') ? [dhcpServer] : [])],
    judge(lease, situation) {
      const holder = situation.now(dhcpLeases)?.find(({ address }) => address === lease.address)
      return [
        (hasResource('dhcpServer') || hasResource('lanNetwork')) &&
          followLan(lease, 'address', situation, { terminal: true }),
        holder &&
          holder.mac !== lease.mac && { code: 'held', subject: `${lease.address} (${holder.name || holder.mac})` },
        hasResource('dhcpServer') &&
          underSwitch(
            lease,
            dhcpServer,
            situation,
            !checkPool({ ...situation.now(dhcpServer), enabled: true }, situation),
          ),
      ]
    },
  }),
]
