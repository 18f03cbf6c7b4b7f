import { createDevice, type Device } from '@router/console-kit/device'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type Faults, type Simulator } from '@router/simulator'

export interface Site {
  name: string
  device: Device
  simulator: Simulator
}

const POLL_MS = 10_000

function faultsOf(number: number): Faults {
  const only = ['get_system_status']
  if (number % 12 === 0) return { drop: 'before', only }
  return number % 19 === 0 ? { html: true, only } : {}
}

export const createSites = (count: number): Site[] =>
  Array.from({ length: count }, (_, index) => {
    const simulator = createSimulator({ profile: index % 4 === 3 ? 'no-modem' : 'full', faults: faultsOf(index + 1) })
    const device = createDevice({
      backend: webapi({ url: `/sites/${index + 1}/cgi-bin`, fetch: simulator.fetch }),
      pollMs: { systemStatus: POLL_MS },
      // A wall display should keep trying, however long a site is down.
      maxFailures: Infinity,
    })
    // Polling starts at sign-in, so staggered sign-ins give staggered polls.
    setTimeout(() => device.signIn({ username: 'admin', password: 'admin' }), (index * POLL_MS) / count)
    return { name: `Site ${index + 1}`, device, simulator }
  })
