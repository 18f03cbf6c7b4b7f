import { slot } from '../../router'
import { aclsOf } from '../access'
import { takesPassword } from '../logins'
import type { Files, Machine } from '../machine'
import { fail, stringIn, type UbusObject } from '../ubus-object'
import type { Change } from './uci-changes'

/** Changes by configuration file. */
export type Staged = Record<string, Change[] | undefined>

interface Session {
  username: string
  idleMs: number
  usedAt: number
  staged: Staged
}

/** An apply that waits for its confirmation. */
interface Pending {
  token: string
  deadline: number
  snapshot: Files
  staged: Staged
}

export const NO_SESSION = '0'.repeat(32)
const DEFAULT_TIMEOUT_SECONDS = 300

/** What rpcd holds in memory. */
export const rpcd = slot('rpcd', (): { sessions: Record<string, Session | undefined>; pending?: Pending } => ({
  sessions: {},
}))

/** The session of a token, if it is alive. Any use starts its idle time again. */
export function sessionOf({ router, now }: Machine, token: string): Session | undefined {
  const { sessions } = router.volatile(rpcd)
  const session = Object.hasOwn(sessions, token) ? sessions[token] : undefined
  if (!session || (session.idleMs && now - session.usedAt >= session.idleMs)) return undefined
  session.usedAt = now
  return session
}

const newToken = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('')

export const session: UbusObject = {
  login(args, { machine, grantsFor }) {
    const [username, password] = [stringIn(args, 'username'), stringIn(args, 'password')]
    if (!takesPassword(machine, username, password)) fail('denied')
    const { sessions, pending } = machine.router.volatile(rpcd)
    const timeout = typeof args.timeout === 'number' ? args.timeout : DEFAULT_TIMEOUT_SECONDS
    // This is how a change of the LAN's address can be confirmed from the new one.
    const token = pending && sessionOf(machine, pending.token)?.username === username ? pending.token : newToken()
    sessions[token] ??= { username, idleMs: timeout * 1000, usedAt: machine.now, staged: {} }
    return {
      ubus_rpc_session: token,
      timeout,
      expires: timeout,
      acls: aclsOf(grantsFor?.(username) ?? []),
      data: { username },
    }
  },

  access: ({ scope = 'ubus', object, function: action }, { may }) => ({
    access: may(`${scope}`, `${object}`, `${action}`),
  }),

  destroy(_, { machine, token }) {
    delete machine.router.volatile(rpcd).sessions[token]
  },
}
