import type { Device } from '../device/device'
import { DeviceError, isLostReply, toDeviceError } from '../device/device-error'
import { retrying, sleep } from '../device/timing'
import { lanNetwork } from '../features/lan/model'
import { carryOut } from './carry-out'
import type { Write } from './write'

const RETRY_MS = 2000

/** Asks for the router at its new address until it answers, and waits there until the change is confirmed. */
async function meetAt(address: string, reconnect: (address: string) => Promise<Device>, signal: AbortSignal) {
  let moved: Device | undefined
  while (!moved || moved.unconfirmed.get()) {
    await sleep(RETRY_MS)
    signal.throwIfAborted()
    moved ??= await reconnect(address).catch((thrown) => {
      if (isLostReply(toDeviceError(thrown))) return undefined
      throw thrown
    })
  }
  const device = moved
  const lan = await retrying(() => device.read(lanNetwork))
  if (lan.address !== address) throw new DeviceError('rolled-back', { operation: lanNetwork.id })
  return device
}

/** Moves the LAN, and gives the device that reaches the router afterwards: the old one, or one at the new address. */
export async function moveLan(
  device: Device,
  write: Write,
  reconnect: (address: string) => Promise<Device>,
): Promise<Device> {
  const search = new AbortController()
  const { signal } = search
  let onSent = () => {}
  const sent = new Promise<void>((resolve) => {
    onSent = resolve
  })
  const saved = carryOut(device, write, {
    signal,
    onProgress: ({ phase }) => (phase === 'confirm' || phase === 'reconnect') && onSent(),
  })
  const met = sent.then(() => meetAt(`${write.changes.address}`, reconnect, signal))
  try {
    return await Promise.race([saved.then(() => device), met])
  } finally {
    search.abort()
    device.dismissOperation()
  }
}
