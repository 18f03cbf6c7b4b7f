import { useRef, useState } from 'react'
import type { Progress } from '../device/backend'
import { type DeviceError, toDeviceError } from '../device/device-error'
import type { CallOptions } from '../device/link'

/** Where a run of an action stands. */
export interface ActionState<Output = unknown> {
  readonly status: 'idle' | 'running' | 'done' | 'failed'
  readonly progress?: Progress
  readonly result?: Output
  readonly error?: DeviceError
}

/** An action with its state. */
export interface Action<Input = void, Output = unknown> extends ActionState<Output> {
  /** Resolves with whether it succeeded. A call while it runs is ignored. */
  run(input: Input): Promise<boolean>
  cancel(): void
  reset(): void
}

/**
 * Tracks any asynchronous task: progress, result, error and cancelling.
 *
 * @example
 * const block = useAction((mac: string) => device.update(wifi2, { macFilter: 'deny', macList: [mac] }))
 */
export function useAction<Input = void, Output = unknown>(
  task: (input: Input, options: CallOptions) => Output | Promise<Output>,
): Action<Input, Output> {
  const [state, setState] = useState<ActionState<Output>>({ status: 'idle' })
  // A ref, because a double click lands before the next render.
  const running = useRef<AbortController | undefined>(undefined)

  return {
    ...state,
    async run(input) {
      if (running.current) return false
      running.current = new AbortController()
      const { signal } = running.current
      setState({ status: 'running' })
      try {
        const result = await task(input, {
          signal,
          onProgress: (progress) => setState({ status: 'running', progress }),
        })
        setState({ status: 'done', result })
        return true
      } catch (error) {
        setState(signal.aborted ? { status: 'idle' } : { status: 'failed', error: toDeviceError(error) })
        return false
      } finally {
        running.current = undefined
      }
    },
    cancel: () => running.current?.abort(),
    reset: () => running.current || setState({ status: 'idle' }),
  }
}
