import { test as base } from 'vitest'
import { bootHost, type Host } from './host'

export type NewHost = () => Promise<Host>

/** vitest's `test`, with `newHost`. Its hosts stop when the test ends. */
export const test = base.extend<{ newHost: NewHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
  async newHost({}, use) {
    const hosts: Host[] = []
    await use(async () => {
      const host = await bootHost()
      hosts.push(host)
      return host
    })
    await Promise.all(hosts.map((host) => host.stop()))
  },
})
