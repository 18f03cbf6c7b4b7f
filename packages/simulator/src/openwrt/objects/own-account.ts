import { setPassword } from '../logins'
import { stringIn, type UbusObject } from '../ubus-object'
import { sessionOf } from './session'

/** The script that the package of a brand with roles brings. It takes the user from the sign-in. */
export const ownAccount: UbusObject = {
  setPassword: (args, { machine, token }) => ({
    result: setPassword(machine, sessionOf(machine, token)?.username ?? '', stringIn(args, 'password')),
  }),
}
