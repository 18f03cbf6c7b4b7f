import { brand } from 'virtual:brand'
import type { Backend } from '@router/console-kit'
import { readCookie, writeCookie } from './session-cookies'

// A cookie, as the sign-in is one: a reload and a new tab must find it too.
const COOKIE = 'knownPassword'

export const mustChangePassword = (): boolean => !!readCookie(COOKIE)

export const notePasswordChanged = (): void => writeCookie(COOKIE)

/** Notes each sign-in with one of the brand's known passwords. */
export const watchingPasswords = (backend: Backend): Backend => ({
  ...backend,
  signIn:
    backend.signIn &&
    (async (context, credentials) => {
      const session = await (backend as Required<Backend>).signIn(context, credentials)
      writeCookie(COOKIE, brand.knownPasswords?.includes(credentials.password) ? '1' : undefined)
      return session
    }),
})
