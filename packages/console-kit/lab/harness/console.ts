import { createOpenwrtSimulator, type OpenwrtSimulator } from '@router/simulator'
import { createDevice } from '../../src/device'
import { openwrt, rpcdAcl } from '../../src/openwrt'

export type Fetch = OpenwrtSimulator['fetch']

/** The kit, signed in to a fresh virtual OpenWrt router, on the real clock. `through` wraps the way between them. */
export async function openConsole(through = (fetch: Fetch) => fetch) {
  const simulator = createOpenwrtSimulator({ acl: rpcdAcl })
  const device = createDevice({ backend: openwrt({ url: '/', fetch: through(simulator.fetch) }) })
  await device.signIn({ username: 'root', password: 'admin' })
  return { device, files: simulator.files }
}
