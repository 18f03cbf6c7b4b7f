import type { Device } from './device'
import { DeviceError } from './device-error'
import type { LongOperation } from './long-operation'

/** Waits for the restart that a command has just begun, and rejects unless the router has shown that it happened. */
export async function restartOutcome({ operation }: Device, commandId: string): Promise<LongOperation> {
  while (operation.get()?.state === 'waiting') {
    await new Promise<void>((resolve) => {
      const stop = operation.listen(() => {
        stop()
        resolve()
      })
    })
  }
  const ended = operation.get()
  if (ended?.state === 'done') return ended
  throw new DeviceError(ended?.state === 'failed' ? 'not-saved' : 'interrupted', { operation: commandId })
}
