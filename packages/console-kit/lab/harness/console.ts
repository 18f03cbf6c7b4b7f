import { createOpenwrtSimulator, OPENWRT_PACKAGES, type OpenwrtSimulator } from '@router/simulator'
import { createDevice } from '../../src/device'
import { type FeatureBindings, openwrt, rpcdAclWith } from '../../src/openwrt'

export type Fetch = OpenwrtSimulator['fetch']

/** The kit, signed in to a fresh virtual OpenWrt router, on the real clock. `through` wraps the way between them. */
export async function openConsole(through = (fetch: Fetch) => fetch, features: FeatureBindings[] = []) {
  const simulator = createOpenwrtSimulator({ acl: rpcdAclWith(features), packages: OPENWRT_PACKAGES })
  const device = createDevice({ backend: openwrt({ url: '/', fetch: through(simulator.fetch), features }) })
  await device.signIn({ username: 'root', password: 'admin' })
  return { device, files: simulator.files }
}
