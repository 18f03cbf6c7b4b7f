import { useCallback, useSyncExternalStore } from 'react'
import type { ResourceState } from '../device/cache'
import type { Source, ValueOf } from '../model/resource'
import { useDevice } from './use-device'

/** A resource's state, and a way to read it again. */
export interface ResourceResult<Value> extends ResourceState<Value> {
  /** Never rejects; a failure shows up as `error`. */
  refresh(): Promise<unknown>
}

const NOTHING = {}

/**
 * The live value of a resource. All components that use it share one request. Pass `false` to read nothing.
 *
 * @example
 * const { value, error } = useResource(systemStatus)
 * return <p>{value?.cpuPercent} %</p>
 */
export function useResource<R extends Source>(
  resource: R | false | undefined,
  pollMs?: number,
): ResourceResult<ValueOf<R>> {
  const device = useDevice()
  const subscribe = useCallback(
    (listener: () => void) => (resource ? device.watch(resource, listener, pollMs) : () => {}),
    [device, resource, pollMs],
  )
  const state = useSyncExternalStore(
    subscribe,
    () => (resource ? device.state(resource) : NOTHING),
    () => NOTHING,
  )
  return { ...state, refresh: async () => resource && device.read(resource).catch(() => {}) }
}
