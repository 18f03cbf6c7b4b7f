import type { Backend, CallContext } from '../device/backend'
import type { Resource } from '../model/resource'
import type { AutoSignIn } from './auto-sign-in'
import type { Line } from './line'

type Method = (context: CallContext, ...input: unknown[]) => Promise<unknown>

const METHODS = ['read', 'write', 'add', 'update', 'remove', 'run'] as const
type Driver = Partial<Record<(typeof METHODS)[number], Method>>

/**
 * A back end whose every call signs in as needed. It has no `signIn` and no `keepAlive`, so its device counts as always
 * signed in, and sends nothing to stay so.
 */
export function managedBackend(backend: Backend, { once, renewing }: AutoSignIn, line: Line): Backend {
  const { keepAlive, lacks, rollback } = backend

  async function change(context: CallContext, send: (context: CallContext) => Promise<unknown>) {
    // A change is never sent twice, so its token must be good. A save has just read with it, but a command may not have.
    if (context.once && keepAlive) await renewing(context, keepAlive)
    return once(context, (signedIn) => line.changing(() => send(signedIn)))
  }

  function driver(resource: Resource): Driver | undefined {
    const inner: Driver | undefined = backend.driver(resource)
    if (!inner) return undefined
    const managed: Driver = {}
    for (const name of METHODS) {
      const method = inner[name]?.bind(inner)
      const isHarmless = name === 'read' || ('harmless' in resource && resource.harmless)
      const call = isHarmless ? renewing : change
      if (method) managed[name] = (context, ...input) => call(context, (signedIn) => method(signedIn, ...input))
    }
    return managed
  }

  return {
    driver,
    checks: backend.checks,
    lacks: lacks && ((context, ids) => renewing(context, (signedIn) => lacks(signedIn, ids))),
    rollback: rollback && {
      ...rollback,
      hold: (context) => renewing(context, rollback.hold),
      dismiss: (context) => renewing(context, rollback.dismiss),
    },
  }
}
