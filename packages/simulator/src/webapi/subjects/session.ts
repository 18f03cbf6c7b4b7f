import { type Router, slot } from '../../router'
import { BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { writeLog } from './log'

const IDLE_LIMIT_MS = 300_000

export const account = slot('account', () => ({ username: 'admin', password: 'admin' }))

/** When each token was last used. */
export const tokens = slot('tokens', () => new Map<string, number>())

export function isLiveToken(router: Router, token: string): boolean {
  const issued = router.volatile(tokens)
  const live = router.clock.now() - (issued.get(token) ?? -Infinity) <= IDLE_LIMIT_MS
  if (live) issued.set(token, router.clock.now())
  else issued.delete(token)
  return live
}

export const sessionOperations: Operations = {
  login: GET((router, { username, password }) => {
    const known = router.stored(account)
    if (username !== known.username) refuse('-3', 'user does not exist')
    if (password !== known.password) refuse('-2', 'wrong password')
    const token = [...crypto.getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join('')
    router.volatile(tokens).set(token, router.clock.now())
    writeLog(router, 'sys', `${username} logged in`)
    return { access_token: token, wifi_type: router.profile === '2.4g-only' ? '2' : '5' }
  }),
  logout: GET((router, { access_token }) => {
    router.volatile(tokens).delete(`${access_token}`)
  }),
  long_link: GET(() => {}),
  change_password: POST((router, { role, oldpassword, newpassword }) => {
    const known = router.stored(account)
    if (role !== known.username || oldpassword !== known.password) refuse('-2', 'wrong password')
    known.password =
      typeof newpassword === 'string' && newpassword.length >= 5 ? newpassword : refuse(BAD_VALUE, 'too short')
    writeLog(router, 'sys', 'password changed')
  }),
}
