import type { CallContext, Session } from './backend'
import { toDeviceError } from './device-error'
import type { Parts } from './read-back'
import { retrying } from './timing'

type Request = (context: CallContext) => Promise<unknown>

/** Whether the router refuses a request with this token. Without an answer, it rejects. */
const refuses = ({ link }: Parts, session: Session, request: Request): Promise<boolean> =>
  link.call(
    (context) =>
      request({ ...context, session }).then(
        () => false,
        (error) => toDeviceError(error).kind === 'unauthorized' || Promise.reject(error),
      ),
    {},
    true,
  )

/** Ends a sign-in on the router, and says whether its token is dead. */
export async function endSession(parts: Parts, session: Session): Promise<boolean> {
  const { signOut, keepAlive } = parts.backend
  if (!signOut) return true
  const end = async () => {
    const farewell = refuses(parts, session, signOut)
    if (!keepAlive) return farewell.then(() => true)
    await farewell.catch(() => {})
    // After a lost request the token lives on, and the lost reply then has the sign-out sent again.
    return (await refuses(parts, session, keepAlive)) || farewell
  }
  return retrying(end).catch(() => false)
}

/** Whether the signed-in user's password is now this one, or `undefined` if the router does not say. */
export async function signsInWith(parts: Parts, password: string): Promise<boolean | undefined> {
  const { backend, link } = parts
  const { signIn, keepAlive } = backend
  const present = link.identity()
  const username = present?.username ?? present?.role
  if (!signIn || !present || !username) return undefined
  try {
    const trial = await retrying(() =>
      link.call((context) => signIn({ ...context, session: undefined }, { username, password }), {}, true),
    )
    if (trial.token === present.token) return true
    // A router may end the old sign-in with the old password, or allow only one at a time.
    const ended = keepAlive && (await retrying(() => refuses(parts, present, keepAlive)).catch(() => false))
    if (!ended) await endSession(parts, trial)
    else link.setSession('signed-in', trial)
    return true
  } catch (error) {
    const { kind, problems } = toDeviceError(error)
    return kind === 'rejected' && !problems?.username ? false : undefined
  }
}
