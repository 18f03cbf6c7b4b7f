import type { Backend, CallContext } from '../../device/backend'
import { HAS_FAILOVER, HAS_ROLES, MAY_HAVE_MODEM_SCRIPTS } from '../../host/brand-options'
import type { Transport } from '../http/transport'
import { randomId } from '../random-id'
import type { ChangeNote } from './change-note'
import { createConfigStore, sectionsOf } from './config-store'
import { logIn } from './log-in'
import { createPendingChanges } from './pending-change'
import { ACCESS, createRpc } from './rpc'
import { assumeThere, roleIn } from './session-role'
import type { Router, Subjects } from './subject'
import { createUbus } from './ubus'
import { verdictOn } from './verdict'

/** Where the router is, and how far the back end may go by itself. */
export interface RouterOptions {
  /** The root of the router's web server, which has `/ubus` and `/cgi-bin` below it: `/` on the router itself. */
  url: string
  /** With `false`, it never confirms a pending change, nor ends its session. For tools that only read. */
  confirmPending?: boolean
}

interface BackendOptions extends RouterOptions {
  readonly subjects: Subjects
  /** Adds the rest to `subjects`, where a page loads only some at first. */
  loadAll?(): Promise<unknown>
  readonly otherTabs?: BroadcastChannel
}

export function createOpenwrtBackend(transport: Transport, options: BackendOptions): Backend {
  const { subjects, otherTabs } = options
  const url = options.url.replace(/\/$/, '')
  const ubus = createUbus(transport, `${url}/ubus`)
  // A firewall lets an open connection go on, so only a new one shows what a change has done.
  const freshUbus = createUbus((request) => transport({ ...request, once: true }), `${url}/ubus`)
  if (HAS_FAILOVER)
    for (const bus of [ubus, freshUbus])
      bus.mwan3 = {
        mayAsk: () => 'uplinkHealth' in subjects,
        readFile: async (context) =>
          sectionsOf(createRpc(bus, context), await bus.read(context, ['uci', 'get', { config: 'mwan3' }])),
      }
  if (MAY_HAVE_MODEM_SCRIPTS) {
    ubus.hasModemScript = 'modemReception' in subjects
    ubus.hasUqmiLock = ubus.hasModemScript || 'smsInboxes' in subjects
  }
  const store = createConfigStore()
  const memory = new Map<string, unknown>()
  const onlyReads = options.confirmPending === false
  /** rpcd hands the session of a pending change to whoever signs in as its user. */
  let borrowedToken: string | undefined

  /** Only the browser that made a change can show that it is not cut off, or one at the router's new address. */
  function mayConfirm({ session }: CallContext, { signInId, to }: ChangeNote): boolean {
    const isAtNewAddress = !!to && `${url}/${globalThis.origin}`.split(/[/:]/).includes(to)
    return !onlyReads && (session?.signInId === signInId || isAtNewAddress)
  }

  const changes = createPendingChanges({
    ubus,
    store,
    mayConfirm,
    verdictOn: (context, ...change) => verdictOn(createRpc(freshUbus, context), ...change),
    otherTabs,
  })

  function routerOf(context: CallContext): Router {
    const rpc = createRpc(ubus, changes.quietly(context))
    return {
      ...rpc,
      url,
      transport,
      memory,
      configs: (...names) => store.read(rpc, names),
      callContext: context,
      store,
      changes,
    }
  }

  return {
    rollback: changes,
    keepAlive: changes.look,

    async signIn(context, credentials) {
      const { username } = credentials
      const login = await logIn(routerOf(context), credentials)
      const token = login.ubus_rpc_session
      const session = { token, username, role: (HAS_ROLES && roleIn(login.acls)) || username, signInId: randomId() }
      memory.clear()
      // The keep-alive looks again.
      const sighting = await changes.look({ ...context, session }).catch(() => undefined)
      if (sighting?.pending !== false) borrowedToken = token
      return session
    },

    async signOut(context) {
      if (onlyReads && context.session?.token === borrowedToken) return
      // Without its session, nobody could confirm a pending change.
      if (!onlyReads && (await changes.look(context)).pending) await changes.hold(context)
      await routerOf(context).send(['session', 'destroy'])
    },

    driver: ({ id }) => (Object.hasOwn(subjects, id) ? subjects[id]?.connect(routerOf) : undefined),

    async lacks(context, ids) {
      await options.loadAll?.()
      const router = routerOf(context)
      const isThere = async (id: string) =>
        Object.hasOwn(subjects, id) && (subjects[id]?.isThere ?? (() => true))(router)
      const seemsThere = HAS_ROLES ? (id: string) => isThere(id).catch(assumeThere) : isThere
      // The device takes a result for a sign of life, so there is always something to ask.
      const [, ...found] = await Promise.all([router.read(...ACCESS), ...ids.map(seemsThere)])
      return ids.filter((_, index) => !found[index])
    },
  }
}
