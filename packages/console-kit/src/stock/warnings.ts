import type { Device } from '../device/device'
import { type Proposal, previewWith, readWarningsWith } from '../device/warnings'
import type { Check, Warning } from '../model/check'
import type { Resource, Source } from '../model/resource'
import { checks } from './checks'

/** The checks of the stock features, and of those that the back end was given. */
export const checksOf = (device: Device): Check[] => [...checks, ...(device.checks ?? [])]

/**
 * The stored entries of a resource that have no effect, or clash with another setting.
 *
 * @example
 * for (const { code, row } of await readWarnings(device, portForwards)) console.log(row?.name, code)
 */
export const readWarnings = (device: Device, resource: Source): Promise<Warning[]> =>
  readWarningsWith(checksOf(device), device, resource)

/**
 * What a change would put at risk or out of force, in any resource. It writes nothing, and no warning stops a save.
 *
 * @example
 * const warnings = await previewChange(device, lanNetwork, { changes: { address: '192.168.50.1' } })
 */
export const previewChange = (device: Device, resource: Resource, proposal: Proposal): Promise<Warning[]> =>
  previewWith(checksOf(device), device, resource, proposal)
