import { useResource } from '../../hooks/use-resource'
import { hasResource } from '../../host/image-contents'
import { clockOf } from '../../model/router-clock'
import { systemInfo } from '../../model/system'
import { leaseToSeconds } from '../dhcp/lease'
import { dhcpLeases, dhcpServer, staticLeases } from '../dhcp/model'
import { macBlacklist } from '../mac-blacklist/model'
import { parentalRules, parentalSwitch } from '../parental/model'
import { portForwards } from '../port-forwards/model'
import { qosRules, qosSwitch } from '../qos/model'
import { terminals } from '../terminals/model'
import type { Household } from './household'
import { dataUsed, deviceNames, lastSeen, timedPauses } from './model'

/** All that the router holds about its terminals, live. */
export function useHousehold(): Household {
  const now = Date.now()
  const { epochSeconds, offsetSeconds = -60 * new Date().getTimezoneOffset() } = clockOf(useResource(systemInfo))
  const server = useResource(hasResource('dhcpServer') && dhcpServer).value
  const pauses = useResource(timedPauses)
  const sincePauses = (now - (pauses.updatedAt ?? now)) / 1000
  return {
    terminals: useResource(terminals).value,
    leases: useResource(dhcpLeases).value,
    leaseSeconds: hasResource('dhcpServer') ? leaseToSeconds(server?.leaseTime ?? '') : undefined,
    names: useResource(deviceNames).value,
    // A timed pause leaves it by itself.
    blacklist: useResource(macBlacklist, timedPauses.pollMs).value?.macs,
    pauses:
      pauses.value &&
      Object.fromEntries(Object.entries(pauses.value).map(([mac, left = 0]) => [mac, left - sincePauses])),
    seen: useResource(lastSeen).value,
    usedBytes: useResource(dataUsed).value,
    reservations: useResource(staticLeases).value,
    bedtimes: useResource(parentalRules).value,
    bedtimesAreOff: useResource(parentalSwitch).value?.enabled === false,
    limits: useResource(qosRules).value,
    limitsAreOff: useResource(qosSwitch).value?.enabled === false,
    forwards: useResource(portForwards).value,
    localSeconds: epochSeconds + offsetSeconds,
  }
}
