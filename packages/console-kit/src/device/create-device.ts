import { type Device, openDevice } from './device'
import { isUnderWay } from './long-operation'
import { observeBackend } from './observe-backend'
import type { DeviceOptions, OpenOptions } from './options'
import { saves } from './saves'
import { withWriteLog } from './write-log'

/** The device, giving up its watch of a restart at sign-out. */
function withQuietSignOut(device: Device): Device {
  let hasLeft = false
  function stopWaiting() {
    if (hasLeft && isUnderWay(device.operation.get())) device.dismissOperation()
  }
  // A command that was on its way at sign-out begins its watch later.
  device.operation.listen(stopWaiting)
  device.session.listen((state) => {
    hasLeft &&= state !== 'signed-in'
    stopWaiting()
  })
  return {
    ...device,
    signOut() {
      hasLeft = true
      const ending = device.signOut()
      // A restart may have signed it out already, and then the session does not change.
      if (device.session.get() === 'signed-out') stopWaiting()
      return ending
    },
  }
}

/** The device, whose `lacks` also names what has answered `unsupported`. */
function withLearntLacks(device: Device, unsupported: Set<string>): Device {
  // Another user or another firmware may have more.
  device.session.listen(() => unsupported.clear())
  device.operation.listen(() => unsupported.clear())
  return {
    ...device,
    async lacks(ids) {
      const told = await device.lacks(ids)
      return ids.filter((id) => told.includes(id) || unsupported.has(id))
    },
  }
}

/**
 * Makes one live router. It sends nothing until it is used, and holds no timer while nothing is watched or pending.
 *
 * @example
 * const shop = createDevice({ backend: webapi({ url: '/sites/shop/cgi-bin' }) })
 * await shop.signIn({ username, password })
 * await shop.update(wifi2, { channel: 6 })
 */
export function createDevice({ onWrite, ...options }: DeviceOptions): Device {
  const { backend, unsupported, wasTokenUsed } = observeBackend(options.backend)
  const habits: Omit<OpenOptions, 'backend'> = {
    keepsToken: true,
    // With a rollback, the keep-alive also looks for changes that wait for their confirmation.
    skipsKeepAlive: () => wasTokenUsed() && !backend.rollback,
  }
  const opened = openDevice({ ...options, ...habits, backend }, async () => saves)
  const device = withQuietSignOut(withLearntLacks(opened, unsupported))
  return onWrite ? withWriteLog(device, onWrite) : device
}
