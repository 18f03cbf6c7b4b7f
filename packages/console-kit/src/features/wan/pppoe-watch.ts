import type { Device } from '../../device/device'
import { sleep, startStopwatch } from '../../device/timing'
import { pppoeStatus } from './model'

const FIRST_CHECK_MS = 5000
const INTERVAL_MS = 2000
const PATIENCE_MS = 30_000

/** After a WAN save, resolves with whether PPPoE came up within 30 seconds. Aborting resolves with `false`. */
export async function watchPppoe(device: Device, signal?: AbortSignal): Promise<boolean> {
  const elapsedMs = startStopwatch()
  await sleep(FIRST_CHECK_MS)
  while (!signal?.aborted) {
    const status = await device.read(pppoeStatus).catch(() => undefined)
    if (status?.connected) return true
    if (elapsedMs() >= PATIENCE_MS) break
    await sleep(INTERVAL_MS)
  }
  return false
}
