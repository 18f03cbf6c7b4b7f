import { atom, type WritableAtom } from 'nanostores'
import type { Backend, CallContext, Session } from '../device/backend'
import { type DeviceError, isLostReply, toDeviceError } from '../device/device-error'
import { cleanInput } from '../device/input'
import { type Credentials, credentialsSchema } from '../model/credentials'
import type { Line } from './line'

type Call<Result> = (context: CallContext) => Promise<Result>

/** Keeps one router signed in. */
export interface AutoSignIn {
  /** The credentials that the router has refused, which are never sent again. */
  readonly refusal: WritableAtom<{ credentials: Credentials; error: DeviceError } | undefined>
  /** Makes a call with a token, and never repeats it. */
  once<Result>(context: CallContext, call: Call<Result>): Promise<Result>
  /** Makes a call with a token, and once more with a new one if that has expired. */
  renewing<Result>(context: CallContext, call: Call<Result>): Promise<Result>
  signOut(context: CallContext): Promise<unknown>
}

const isSame = (one: Credentials, other: Credentials) =>
  one.username === other.username && one.password === other.password

export function createAutoSignIn(
  backend: Backend,
  line: Line,
  getCredentials: () => Credentials | undefined | Promise<Credentials | undefined>,
): AutoSignIn {
  const refusal: AutoSignIn['refusal'] = atom()
  let session: Session | undefined
  let signingIn: Promise<Session | undefined> | undefined

  /** A password must not be aborted and sent again, as requests to a silent router are. So something else goes first. */
  async function knock(context: CallContext) {
    await backend.keepAlive?.(context).catch((thrown) => {
      if (isLostReply(toDeviceError(thrown))) throw thrown
    })
  }

  async function signIn({ limit }: CallContext): Promise<Session | undefined> {
    const given = backend.signIn && (await getCredentials())
    if (!given) return undefined
    const credentials = cleanInput(credentialsSchema, { ...credentialsSchema.blank, ...given })
    const refused = refusal.get()
    // Trying again would only lock the account.
    if (refused && isSame(refused.credentials, credentials)) throw refused.error
    // Several calls may wait for this, so it takes the signal of none.
    const context = { limit, progress() {} }
    await knock(context)
    try {
      session = await line.protect(async () => backend.signIn?.(context, credentials))
      refusal.set(undefined)
      return session
    } catch (thrown) {
      const error = toDeviceError(thrown)
      if (error.kind === 'rejected' || error.kind === 'unauthorized') refusal.set({ credentials, error })
      throw error
    }
  }

  async function sessionFor(context: CallContext): Promise<Session | undefined> {
    if (session) return session
    signingIn ??= signIn(context).finally(() => {
      signingIn = undefined
    })
    return signingIn
  }

  const hasExpired = (thrown: unknown) => toDeviceError(thrown).kind === 'unauthorized'

  async function callWith<Result>(used: Session | undefined, context: CallContext, call: Call<Result>) {
    try {
      return await call({ ...context, session: used })
    } catch (thrown) {
      if (hasExpired(thrown) && used === session) session = undefined
      throw thrown
    }
  }

  const once: AutoSignIn['once'] = async (context, call) => callWith(await sessionFor(context), context, call)

  return {
    refusal,
    once,

    async renewing(context, call) {
      const used = await sessionFor(context)
      return callWith(used, context, call).catch((thrown) => {
        if (!used || !hasExpired(thrown)) throw thrown
        return once(context, call)
      })
    },

    async signOut(context) {
      const ending = session
      session = undefined
      if (ending) await backend.signOut?.({ ...context, session: ending })
    },
  }
}
