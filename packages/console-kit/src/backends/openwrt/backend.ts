import type { Backend, CallContext } from '../../device/backend'
import type { Transport } from '../http/transport'
import { createConfigStore } from './config-store'
import { ACCESS, createRpc } from './rpc'
import { confirmPending } from './safe-apply'
import type { Router } from './subject'
import { subjects } from './subjects'
import { logIn } from './subjects/account'
import { createUbus } from './ubus'

/** Where the router is, and how far the back end may go by itself. */
export interface RouterOptions {
  /** The root of the router's web server, which has `/ubus` and `/cgi-bin` below it: `/` on the router itself. */
  url: string
  /** With `false`, signing in does not confirm a change that is waiting for it. For tools that only read. */
  confirmPending?: boolean
}

export function createOpenwrtBackend(
  transport: Transport,
  options: RouterOptions,
  otherTabs?: BroadcastChannel,
): Backend {
  const url = options.url.replace(/\/$/, '')
  const ubus = createUbus(transport, `${url}/ubus`, otherTabs)
  const store = createConfigStore()
  const memory = new Map<string, unknown>()
  let resumedToken: string | undefined

  function routerOf(context: CallContext): Router {
    const rpc = createRpc(ubus, context)
    return {
      ...rpc,
      url,
      transport,
      memory,
      configs: (...names) => store.read(rpc, names),
      change: (...args) => store.change(rpc, ...args),
    }
  }

  /** Once per token: a page that was reloaded, or opened at a new address, owes the confirmation. */
  async function resume(context: CallContext, reloaded: boolean) {
    const token = context.session?.token
    if (token === resumedToken || options.confirmPending === false || store.isChanging()) return
    await confirmPending(createRpc(ubus, context), reloaded)
    resumedToken = token
  }

  return {
    async signIn(context, credentials) {
      const { username } = credentials
      const session = { token: await logIn(routerOf(context), credentials), username, role: username }
      memory.clear()
      // The keep-alive tries again.
      await resume({ ...context, session }, false).catch(() => {})
      return session
    },

    signOut: (context) => routerOf(context).send(['session', 'destroy']),

    async keepAlive(context) {
      await routerOf(context).read(...ACCESS)
      await resume(context, true)
    },

    driver: ({ id }) => (Object.hasOwn(subjects, id) ? subjects[id]?.connect(routerOf) : undefined),

    async lacks(context, ids) {
      const router = routerOf(context)
      const isThere = async (id: string) =>
        Object.hasOwn(subjects, id) && (subjects[id]?.isThere ?? (() => true))(router)
      // The device takes a result for a sign of life, so there is always something to ask.
      const [, ...found] = await Promise.all([router.read(...ACCESS), ...ids.map(isThere)])
      return ids.filter((_, index) => !found[index])
    },
  }
}
