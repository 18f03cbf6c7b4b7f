import type { DeviceError } from '../../../device/device-error'
import type { Router } from '../subject'
import { ofType, type Section, textOf } from '../uci'

/** sqm-scripts takes no other word for on. */
export const isShaping = (queue: Section): boolean => textOf(queue, 'enabled') === '1'

/** Whether any queue of sqm-scripts is on. A role without that tab may not read the file, and so is not held back. */
export const hasShapingQueue = (router: Router): Promise<boolean> =>
  router.configs('sqm').then(
    ({ sqm = [] }) => ofType(sqm, 'queue').some(isShaping),
    (error: DeviceError) => error.kind !== 'rejected' && Promise.reject(error),
  )
