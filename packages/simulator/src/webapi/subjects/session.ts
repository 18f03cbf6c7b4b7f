import { type Router, slot } from '../../router'
import { BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { writeLog } from './log'

const IDLE_LIMIT_MS = 300_000

/** Someone who can sign in. */
export interface SimulatorUser {
  readonly username: string
  /** A factory reset brings it back. */
  readonly password: string
  /** What the reply to its login says. Without one, the reply names no role. */
  readonly role?: string
}

/** The passwords that differ from the factory's. */
const changed = slot('passwords', (): { username: string; password: string }[] => [])

/** Whose each token is. */
const owners = slot('owners', () => new Map<string, SimulatorUser>())

const passwordOf = (router: Router, user: SimulatorUser): string =>
  (router.stored(changed).find(({ username }) => username === user.username) ?? user).password

/** When each token was last used. */
export const tokens = slot('tokens', () => new Map<string, number>())

export function isLiveToken(router: Router, token: string): boolean {
  const issued = router.volatile(tokens)
  const live = router.clock.now() - (issued.get(token) ?? -Infinity) <= IDLE_LIMIT_MS
  if (live) issued.set(token, router.clock.now())
  else issued.delete(token)
  return live
}

export const sessionOperationsFor = (users: readonly SimulatorUser[]): Operations => ({
  login: GET((router, { username, password }) => {
    const user = users.find((known) => known.username === username) ?? refuse('-3', 'user does not exist')
    if (password !== passwordOf(router, user)) refuse('-2', 'wrong password')
    const token = [...crypto.getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join('')
    router.volatile(tokens).set(token, router.clock.now())
    router.volatile(owners).set(token, user)
    writeLog(router, 'sys', `${username} logged in`)
    return { access_token: token, role: user.role, wifi_type: router.profile === '2.4g-only' ? '2' : '5' }
  }),
  logout: GET((router, { access_token }) => {
    router.volatile(tokens).delete(`${access_token}`)
  }),
  long_link: GET(() => {}),
  change_password: POST((router, { access_token, role, oldpassword, newpassword }) => {
    // The token says whose password it is, as several users may share a role.
    const user = router.volatile(owners).get(`${access_token}`)
    if (!user || role !== (user.role ?? user.username) || oldpassword !== passwordOf(router, user))
      refuse('-2', 'wrong password')
    if (typeof newpassword !== 'string' || newpassword.length < 5) refuse(BAD_VALUE, 'too short')
    const passwords = router.stored(changed)
    const earlier = passwords.find(({ username }) => username === user.username)
    if (earlier) earlier.password = newpassword
    else passwords.push({ username: user.username, password: newpassword })
    writeLog(router, 'sys', 'password changed')
  }),
})

export const sessionOperations = sessionOperationsFor([{ username: 'admin', password: 'admin' }])
