import type { Backend } from './backend'
import { toDeviceError } from './device-error'
import { type DriverCall, wrapDrivers } from './wrap-drivers'

/** A back end, and what its answers have shown. */
export interface ObservedBackend {
  readonly backend: Backend
  /** The ids of the resources whose last answer was `unsupported`. */
  readonly unsupported: Set<string>
  /** Whether the router has taken the token since this was last asked. */
  wasTokenUsed(): boolean
}

/** A save, or a command with a form, may be `unsupported` for one of its values alone. */
const speaksForResource = ({ method, resource }: DriverCall) =>
  method === 'read' || (method === 'run' && !('blank' in resource))

export function observeBackend(backend: Backend): ObservedBackend {
  const unsupported = new Set<string>()
  let tokenUsed = false

  async function observe(call: DriverCall) {
    const { resource, context, proceed } = call
    try {
      const result = await proceed(context)
      unsupported.delete(resource.id)
      // The router may answer for a public resource without looking at the token.
      tokenUsed ||= !('public' in resource && resource.public)
      return result
    } catch (thrown) {
      if (toDeviceError(thrown).kind === 'unsupported' && speaksForResource(call)) unsupported.add(resource.id)
      throw thrown
    }
  }

  const observedDriver = wrapDrivers(backend, observe)
  const driver: Backend['driver'] = (resource) => {
    const found = observedDriver(resource)
    if (!found) unsupported.add(resource.id)
    return found
  }

  return {
    backend: {
      ...backend,
      // A copy alone would lose the methods of a class.
      signIn: backend.signIn?.bind(backend),
      signOut: backend.signOut?.bind(backend),
      keepAlive: backend.keepAlive?.bind(backend),
      lacks: backend.lacks?.bind(backend),
      driver,
    },
    unsupported,
    wasTokenUsed() {
      const answer = tokenUsed
      tokenUsed = false
      return answer
    },
  }
}
