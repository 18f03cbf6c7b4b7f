import { logIn } from '../../backends/openwrt/log-in'
import { command, type Subjects } from '../../backends/openwrt/subject'
import { setOwnPassword } from '../../backends/openwrt/subjects/own-password'
import { HAS_ROLES } from '../../host/brand-options'
import type { PasswordChange } from '../../model/account'

export const bindings: Subjects = {
  changePassword: command<PasswordChange>(async (router, { oldPassword, newPassword }) => {
    const { session } = router.context
    const username = session?.username ?? session?.role ?? 'root'
    // `setPassword` does not ask for the old one.
    const { ubus_rpc_session: token } = await logIn(
      router,
      { username, password: oldPassword },
      { oldPassword: { code: 'wrongOldPassword' } },
    )
    // While a change is pending, a login gives that change's session, which may be our own.
    if (token !== session?.token)
      await router.ubus.send({ ...router.context, session: { token } }, [['session', 'destroy']]).catch(() => {})
    const change = router.send(['luci', 'setPassword', { username, password: newPassword }])
    await (HAS_ROLES ? change.catch((refusal) => setOwnPassword(router, newPassword, refusal)) : change)
  }),
}
