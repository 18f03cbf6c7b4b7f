import { brand } from 'virtual:brand'
import type { Backend, CallContext, Credentials, Session } from '@router/console-kit'
import { atom } from 'nanostores'
import { readCookie, writeCookie } from './session-cookies'
import { load, save } from './storage'

// A cookie, as the sign-in is one. It holds a place in the brand's public list, never a password.
const COOKIE = 'factoryPassword'

/** `due` until the guide has been shown, and `open` until it is finished or skipped. */
type GuideState = 'due' | 'open' | undefined

const readFactoryPassword = () => brand.factoryPasswords?.[Number(readCookie(COOKIE))]

export const factoryPassword = /* @__PURE__ */ atom(/* @__PURE__ */ readFactoryPassword())

export const guideState = /* @__PURE__ */ atom(/* @__PURE__ */ load('sessionStorage', 'guide') as GuideState)

export function setGuideState(state: GuideState): void {
  save('sessionStorage', 'guide', state)
  guideState.set(state)
}

/** Another tab may have changed the password. */
export const lookAgain = (): void => factoryPassword.set(readFactoryPassword())

/** While it is noted, this browser does not open the guide by itself. */
export const noteGuideSkipped = (isSkipped?: true): unknown => save('localStorage', 'guideSkipped', isSkipped)

/** An OpenWrt account without a password takes any, so only trying the empty one shows that. */
async function takesEmptyPassword(backend: Backend, context: CallContext, username: string, own: Session) {
  const trial = await backend.signIn?.(context, { username, password: '' }).catch(() => undefined)
  // While a change is pending, a sign-in gives that change's session, which may be our own.
  if (trial && trial.token !== own.token) await backend.signOut?.({ ...context, session: trial }).catch(() => {})
  return !!trial
}

async function notePassword(backend: Backend, context: CallContext, { username, password }: Credentials, own: Session) {
  const known = brand.factoryPasswords ?? []
  const isUnset =
    !known.includes(password) && known.includes('') && (await takesEmptyPassword(backend, context, username, own))
  const place = known.indexOf(isUnset ? '' : password)
  writeCookie(COOKIE, place < 0 ? undefined : `${place}`)
  lookAgain()
  // The next sign-in with a factory password follows a reset.
  if (place < 0) noteGuideSkipped()
  else if (!load('localStorage', 'guideSkipped')) setGuideState('due')
}

/** Notes whether each sign-in is with a factory password. A change of password is proved by a sign-in, so it counts too. */
export const watchingFactoryPasswords = (backend: Backend): Backend => ({
  ...backend,
  signIn:
    backend.signIn &&
    (async (context, credentials) => {
      const session = await (backend as Required<Backend>).signIn(context, credentials)
      await notePassword(backend, context, credentials, session)
      return session
    }),
})
