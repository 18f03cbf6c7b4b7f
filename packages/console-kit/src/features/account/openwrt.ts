import { createRpc, type Rpc } from '../../backends/openwrt/rpc'
import { command, type Subjects } from '../../backends/openwrt/subject'
import { type Answer, DENIED } from '../../backends/openwrt/ubus'
import { DeviceError } from '../../device/device-error'
import type { Credentials, PasswordChange } from '../../model/account'
import type { Problems } from '../../model/problem'

// rpcd does not say whether the name or the password was wrong.
const WRONG_PASSWORD: Problems = { password: { code: 'wrongPassword' } }

/** Gives a token. */
export async function logIn(
  { ubus, context }: Rpc,
  credentials: Credentials,
  problems = WRONG_PASSWORD,
): Promise<string> {
  // rpcd refuses a login that carries an expired token.
  const anonymous = createRpc(ubus, { ...context, session: undefined })
  const [answer] = (await ubus.send(anonymous.context, [['session', 'login', credentials]])) as [Answer]
  const operation = 'session.login'
  if (answer.status === DENIED) throw new DeviceError('rejected', { operation, code: '6', problems })
  const { ubus_rpc_session: token } = await anonymous.unwrap<{ ubus_rpc_session: string }>(answer)
  if (!token) throw new DeviceError('malformed', { operation })
  return token
}

export const account: Subjects = {
  changePassword: command<PasswordChange>(async (router, { oldPassword, newPassword }) => {
    const { session } = router.context
    const username = session?.username ?? session?.role ?? 'root'
    // `setPassword` does not ask for the old one.
    const token = await logIn(
      router,
      { username, password: oldPassword },
      { oldPassword: { code: 'wrongOldPassword' } },
    )
    // While a change is pending, a login gives that change's session, which may be our own.
    if (token !== session?.token)
      await router.ubus.send({ ...router.context, session: { token } }, [['session', 'destroy']]).catch(() => {})
    await router.send(['luci', 'setPassword', { username, password: newPassword }])
  }),
}
