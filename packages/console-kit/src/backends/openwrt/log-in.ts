import { DeviceError } from '../../device/device-error'
import type { Credentials } from '../../model/credentials'
import type { Problems } from '../../model/problem'
import { createRpc, type Rpc } from './rpc'
import type { Acls } from './session-role'
import { type Answer, DENIED } from './ubus'

// rpcd does not say whether the name or the password was wrong.
const WRONG_PASSWORD: Problems = { password: { code: 'wrongPassword' } }

/** The reply to a login. */
interface Login {
  readonly ubus_rpc_session: string
  readonly acls?: Acls
}

/** Gives a token, and its rights. */
export async function logIn(
  { ubus, context }: Rpc,
  credentials: Credentials,
  problems = WRONG_PASSWORD,
): Promise<Login> {
  // rpcd refuses a login that carries an expired token.
  const anonymous = createRpc(ubus, { ...context, session: undefined })
  const [answer] = (await ubus.send(anonymous.context, [['session', 'login', credentials]])) as [Answer]
  const operation = 'session.login'
  if (answer.status === DENIED) throw new DeviceError('rejected', { operation, code: '6', problems })
  const login = await anonymous.unwrap<Login>(answer)
  if (!login.ubus_rpc_session) throw new DeviceError('malformed', { operation })
  return login as Login
}
