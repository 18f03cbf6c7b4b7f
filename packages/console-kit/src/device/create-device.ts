import { type Device, openDevice } from './device'
import type { DeviceOptions } from './options'
import { saves } from './saves'

/**
 * Makes one live router. It sends nothing until it is used, and holds no timer while nothing is watched or pending.
 *
 * @example
 * const shop = createDevice({ backend: webapi({ url: '/sites/shop/cgi-bin' }) })
 * await shop.signIn({ username, password })
 * await shop.update(wifi2, { channel: 6 })
 */
export const createDevice = (options: DeviceOptions): Device => openDevice(options, async () => saves)
