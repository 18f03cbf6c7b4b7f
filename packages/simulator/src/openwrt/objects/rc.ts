import { dnsmasqRuns } from '../services/dnsmasq'
import type { UbusObject } from '../ubus-object'

/** The start scripts. */
export const rc: UbusObject = {
  list: (_, { machine }) => ({ dnsmasq: { start: 19, enabled: true, running: dnsmasqRuns(machine) } }),
}
