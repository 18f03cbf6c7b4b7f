import type { Device } from '../../device/device'
import { type ReportOptions, writeReport } from './report/write-report'
import { SUBJECTS } from './subjects'

export type { ChangeStore } from '../../model/change-store'
export { readChanges, withChangeLog } from './changes/change-log'
export type { SavedChange } from './changes/saved-change'
export { planUndo, type Undo } from './changes/undo'
export { type CheckOptions, checkInternet } from './check/check-internet'
export type { CheckStep, Fault, InternetCheck, StepId } from './check/findings'
export type { Saveable } from './subjects'
export type { ReportOptions }

/**
 * The verdict, versions, settings and log as text, without a secret. It reads all stock settings, and `resources` too.
 *
 * @example
 * await writeFile('shop.txt', await supportReport(shop, { check: await checkInternet(shop) }))
 */
export const supportReport = (device: Device, { resources = [], ...options }: ReportOptions = {}): Promise<string> =>
  writeReport(device, { ...options, resources: [...SUBJECTS.map(([resource]) => resource), ...resources] })
