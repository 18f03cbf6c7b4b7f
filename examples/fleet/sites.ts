import { createDevice, type Device } from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type Faults, type Simulator } from '@router/simulator'

export interface Site {
  name: string
  device: Device
  /** Its place in the polling interval. */
  delayMs: number
  simulator: Simulator
}

export const POLL_MS = 10_000

function faultsOf(number: number): Faults {
  if (number % 12 === 0) return { drop: 'before' }
  return number % 19 === 0 ? { html: true } : {}
}

export const createSites = (count: number): Site[] =>
  Array.from({ length: count }, (_, index) => {
    const simulator = createSimulator({
      profile: index % 4 === 2 ? 'no-modem' : 'full',
      faults: faultsOf(index + 1),
    })
    const device = createDevice({
      backend: webapi({ url: `/sites/${index + 1}/cgi-bin`, fetch: simulator.fetch }),
      pollMs: { systemStatus: POLL_MS, modemSignals: POLL_MS },
    })
    return { name: `Site ${index + 1}`, device, delayMs: (index * POLL_MS) / count, simulator }
  })
