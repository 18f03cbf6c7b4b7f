import { setTimeout as pause } from 'node:timers/promises'
import type { DeviceError } from '@router/console-kit/device'

const RETRY_DELAYS_MS = [250, 1000]
// A busy device refuses with the same code as one that lacks the hardware.
const MAY_PASS = ['unreachable', 'malformed', 'rejected']

/** uhttpd's refusal of a call that no ACL file grants. */
export const NOT_GRANTED = '-32002'

export type Wait = (milliseconds: number) => Promise<unknown>

/** Repeats a read whose failure may pass. */
export async function readPatiently<Value>(read: () => Promise<Value>, wait: Wait = pause): Promise<Value> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await read()
    } catch (error) {
      const { kind, code } = error as DeviceError
      if (!MAY_PASS.includes(kind) || code === NOT_GRANTED) throw error
    }
    await wait(delay)
  }
  return read()
}
