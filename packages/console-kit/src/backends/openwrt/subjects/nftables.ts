import type { CallContext } from '../../../device/backend'
import { DeviceError } from '../../../device/device-error'
import { execCall, type ProgramResult } from '../rpc'
import { type Router, type Subject, unsupported } from '../subject'

type Method = (context: CallContext, ...rest: unknown[]) => Promise<unknown>

const stateOf = async (router: Router, part: string): Promise<string | undefined> =>
  (await router.readIfThere<ProgramResult>(...execCall('/usr/libexec/console-nftables', ['state', part])))?.stdout

/**
 * For settings that only a part of `console-nftables` puts into force. A router without that part lacks them, and a
 * save fails if nftables has refused what the part made of it.
 */
export const enforcedBy = (part: string, subject: Subject): Subject => ({
  isThere: async (router) => (await stateOf(router, part)) && (subject.isThere?.(router) ?? true),
  connect(routerOf) {
    const checked =
      (name: string, method: Method): Method =>
      async (context, ...rest) => {
        const result = await method(context, ...rest)
        const state = (await stateOf(routerOf(context), part)) || unsupported(`nftables.${part}`)
        // Not "rejected": the settings read back as saved, which would pass for a success.
        if (name !== 'read' && state !== 'loaded\n')
          throw new DeviceError('not-saved', { operation: `nftables.${part}` })
        return result
      }
    const methods = Object.entries(subject.connect(routerOf) as Record<string, Method>)
    return Object.fromEntries(methods.map(([name, method]) => [name, checked(name, method)]))
  },
})
