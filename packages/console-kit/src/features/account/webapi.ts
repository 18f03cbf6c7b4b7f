import { type Bindings, procedure } from '../../backends/webapi/binding'
import { post } from '../../backends/webapi/operation'
import type { PasswordChange } from '../../model/account'

const change = post('change_password', 'spec', { refusals: { '*': ['oldPassword', 'wrongOldPassword'] } })

export const bindings: Bindings = {
  changePassword: procedure<PasswordChange>([change], async (send, input, { session }) => {
    await send(change, { role: session?.role, oldpassword: input.oldPassword, newpassword: input.newPassword })
  }),
}
