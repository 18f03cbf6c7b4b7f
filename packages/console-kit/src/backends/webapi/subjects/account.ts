import type { PasswordChange } from '../../../model/account'
import { procedure } from '../binding'
import { post } from '../operation'

const change = post('change_password', 'spec', { refusals: { '*': ['oldPassword', 'wrongOldPassword'] } })

export const changePassword = procedure<PasswordChange>([change], async (send, input, { session }) => {
  await send(change, { role: session?.role, oldpassword: input.oldPassword, newpassword: input.newPassword })
})
