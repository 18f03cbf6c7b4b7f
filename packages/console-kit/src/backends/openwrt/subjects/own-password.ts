import { DeviceError } from '../../../device/device-error'
import { isRefusal } from '../session-role'
import type { Router } from '../subject'

/** For a login that was refused LuCI's call, which takes any user's name. The package's script takes the session's. */
export async function setOwnPassword(router: Router, password: string, refusal: unknown): Promise<void> {
  if (!isRefusal(refusal)) throw refusal
  const { result } = await router.send<{ result: boolean }>(['console-account', 'setPassword', { password }])
  if (!result) throw new DeviceError('rejected', { operation: 'console-account.setPassword', code: 'false' })
}
