import { DeviceError } from '../../../device/device-error'
import type { Problems } from '../../../model/problem'
import { upload } from '../cgi-io'
import type { Router } from '../subject'

export const SYSUPGRADE = '/sbin/sysupgrade'

export const refusal = (operation: string, code: string, problems: Problems = { file: { code: 'refusedFile' } }) =>
  new DeviceError('rejected', { operation, code, problems })

/** Uploads a file for `check` to judge. Uploads lie in memory, so one that is not used is removed. */
export async function uploadChecked(router: Router, path: string, file: File | null, check: () => Promise<void>) {
  try {
    await upload(router, path, file as File)
    await check()
    // An upload takes long enough for another page to begin a change.
    await router.changes.hold(router.context)
    router.context.signal?.throwIfAborted()
  } catch (error) {
    router.ubus.send(router.context, [['file', 'remove', { path }]]).catch(() => {})
    throw error
  }
  router.context.progress({ phase: 'apply' })
}
