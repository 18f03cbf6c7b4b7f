import type { Backend } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { Resource } from '../../model/resource'
import type { Binding } from './binding'
import { type Call, get, payloadOf } from './operation'

export const sessionOperations = {
  login: get('login', 'reported', {
    refusals: { '-3': ['username', 'unknownUser'], '*': ['password', 'wrongPassword'] },
  }),
  logout: get('logout', 'spec', { path: '/login' }),
  keepAlive: get('long_link', 'spec'),
}

/** A resource that brings its own binding. */
export type BoundResource = Resource & { readonly webapi?: Binding<object>; readonly secrets?: readonly string[] }

/** The back end over `call`. A resource's own binding comes first, then `bindings` by its id. */
export function createWebapiBackend(call: Call, bindings?: Readonly<Record<string, Binding<object>>>): Backend {
  const { login, logout, keepAlive } = sessionOperations
  return {
    async signIn(context, { username, password }) {
      const reply = await call(context, login, { username, password })
      const role = payloadOf(reply).role || username
      const token = reply.access_token ?? (reply.data as { access_token?: unknown } | undefined)?.access_token
      if (!token) throw new DeviceError('malformed', { operation: login.name })
      return { token: `${token}`, username, role: `${role}` }
    },
    signOut: (context) => call(context, logout),
    keepAlive: (context) => call(context, keepAlive),
    driver: ({ id, webapi = bindings?.[id], secrets }: BoundResource) => webapi?.connect(call, secrets),
  }
}
