import type { Backend } from '../device/backend'
import { type DriverCall, wrapDrivers } from '../device/wrap-drivers'
import type { AutoSignIn } from './auto-sign-in'
import type { Line } from './line'

/**
 * A back end whose every call signs in as needed. It has no `signIn` and no `keepAlive`, so its device counts as always
 * signed in, and sends nothing to stay so.
 */
export function managedBackend(backend: Backend, { once, renewing }: AutoSignIn, line: Line): Backend {
  const { keepAlive, lacks, rollback } = backend

  async function call({ resource, method, context, proceed }: DriverCall) {
    const isHarmless = method === 'read' || ('harmless' in resource && resource.harmless)
    if (isHarmless) return renewing(context, proceed)
    // A change is never sent twice, so its token must be good. A save has just read with it, but a command may not have.
    if (method === 'run' && keepAlive) await renewing(context, keepAlive)
    return once(context, (signedIn) => line.changing(() => proceed(signedIn)))
  }

  return {
    driver: wrapDrivers(backend, call),
    checks: backend.checks,
    lacks: lacks && ((context, ids) => renewing(context, (signedIn) => lacks(signedIn, ids))),
    rollback: rollback && {
      ...rollback,
      hold: (context) => renewing(context, rollback.hold),
      dismiss: (context) => renewing(context, rollback.dismiss),
    },
  }
}
