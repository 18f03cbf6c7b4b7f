import type { Config } from '@router/console-kit/config'
import { createFleet } from '@router/console-kit/fleet'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator } from '@router/simulator'

/** Every twentieth simulated router hangs. A real site has no `fetch`, and its `url` leads to your proxy. */
const sites = Array.from({ length: 200 }, (_, index) => {
  const unit = index + 1
  const { fetch } = createSimulator({ unit, restartMs: 1000, faults: { slowMs: unit % 20 === 7 ? 600_000 : 0 } })
  return { name: `Shop ${unit}`, url: `/shops/${unit}/cgi-bin`, backend: webapi, fetch }
})

export const fleet = createFleet({
  sites,
  credentials: { username: 'admin', password: 'admin' },
  concurrency: 24,
  timeoutMs: 3000,
  durationsMs: { upgrade: 1500 },
})

export const golden: Config = {
  version: 1,
  resources: { firewall: { wanPingBlocked: true }, ntpConfig: { primaryServer: 'time.example.com' } },
}

export const release = { version: '3.0.0', image: new File([new Uint8Array(64)], 'fw-3.0.0.bin') }
