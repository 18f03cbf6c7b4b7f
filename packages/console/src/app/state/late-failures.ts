import type { Device, DeviceError } from '@router/console-kit'
import { device } from './device'
import { shown } from './hash-location'
import { showToast } from './toast'

/** A write outlives its screen. If the user has moved on when it fails, a toast says so. */
function reporting<Write extends (...parameters: never[]) => Promise<unknown>>(write: Write): Write {
  return ((...parameters) => {
    let left = false
    const stop = shown.listen(() => {
      left = true
    })
    const result = write(...parameters)
    const { harmless } = parameters[0] as unknown as { harmless?: boolean }
    result.catch((error: DeviceError) => left && !harmless && showToast(error, 'danger')).finally(stop)
    return result
  }) as Write
}

/** The device as screens get it. */
export const screenDevice: Device = {
  ...device,
  update: reporting(device.update),
  add: reporting(device.add),
  edit: reporting(device.edit),
  remove: reporting(device.remove),
  run: reporting(device.run),
}
