import { slot } from '../../router'
import { type Files, type Machine, PASSWORD_FILE } from '../machine'
import { fail, stringIn, type UbusObject } from '../ubus-object'
import type { Change } from './uci-changes'

/** Changes by configuration file. */
export type Staged = Record<string, Change[] | undefined>

interface Session {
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
  login(args, { machine }) {
    const [username, password] = [stringIn(args, 'username'), stringIn(args, 'password')]
    const stored = machine.files[PASSWORD_FILE]
    // An account without a password takes any.
    if (username !== 'root' || (stored && password !== stored)) fail('denied')
    const { sessions, pending } = machine.router.volatile(rpcd)
    const timeout = typeof args.timeout === 'number' ? args.timeout : DEFAULT_TIMEOUT_SECONDS
    // This is how a change of the LAN's address can be confirmed from the new one.
    const token = pending && sessionOf(machine, pending.token) ? pending.token : newToken()
    sessions[token] ??= { idleMs: timeout * 1000, usedAt: machine.now, staged: {} }
    return { ubus_rpc_session: token, timeout, expires: timeout, data: { username } }
  },

  access: ({ scope = 'ubus', object, function: action }, { may }) => ({
    access: may(`${scope}`, `${object}`, `${action}`),
  }),

  destroy(_, { machine, token }) {
    delete machine.router.volatile(rpcd).sessions[token]
  },
}
