import { dnsmasqRuns } from '../services/dnsmasq'
import type { UbusObject } from '../ubus-object'

/** The start scripts. */
export const rc: UbusObject = {
  list: ({ name }, { machine }) =>
    name === 'watchcat'
      ? { watchcat: { start: 97, enabled: true, running: machine.running('watchcat', 'watchcat').length > 0 } }
      : { dnsmasq: { start: 19, enabled: true, running: dnsmasqRuns(machine) } },
}
