import type { Device } from '../device/device'
import { DeviceError } from '../device/device-error'

/** Settles as `work` does, or rejects as `cancelled` once the signal aborts. */
function untilAborted<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new DeviceError('cancelled'))
    if (signal.aborted) return cancel()
    signal.addEventListener('abort', cancel)
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', cancel))
  })
}

/** The device for one task. Once cancelled, it starts nothing. A change that has begun goes on, to have an outcome. */
export function cancellable(device: Device, signal: AbortSignal): Device {
  const unlessAborted = <Result>(change: () => Promise<Result>) =>
    signal.aborted ? Promise.reject(new DeviceError('cancelled')) : change()
  return {
    ...device,
    read: (resource) => untilAborted(() => device.read(resource), signal),
    lacks: (ids) => untilAborted(() => device.lacks(ids), signal),
    update: (...input) => unlessAborted(() => device.update(...input)),
    add: (...input) => unlessAborted(() => device.add(...input)),
    edit: (...input) => unlessAborted(() => device.edit(...input)),
    remove: (...input) => unlessAborted(() => device.remove(...input)),
    run: (...input) => unlessAborted(() => device.run(...input)),
  }
}
