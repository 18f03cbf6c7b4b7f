import type { Warning } from '../model/check'
import type { Collection, Settings } from '../model/resource'
import { isSame } from '../model/schema'
import type { Device } from './device'
import { toDeviceError } from './device-error'
import type { Values } from './input'

function write(device: Device, { resource, row, mend }: Warning): Promise<unknown> | false {
  if (!mend) return false
  const { changes, related } = mend
  if (mend.resource || !row) return device.update((mend.resource ?? resource) as Settings<Values>, changes, { related })
  const collection = resource as Collection<Values>
  // An earlier mend may have renumbered the rows.
  const current = device.state(collection).value?.find((other) => isSame({ ...other, id: row.id }, row))
  return device.edit(collection, current ?? row, changes, { related })
}

/**
 * Makes the changes that these warnings offer, then `save`, which may cut the caller off. A change that the router
 * refuses is tried again after `save`, unless that gives `false`: some routers take no address outside their LAN.
 *
 * @example
 * const warnings = await previewChange(device, lanNetwork, { changes })
 * await mendWarnings(device, warnings, () => device.update(lanNetwork, changes))
 */
export async function mendWarnings(
  device: Device,
  warnings: readonly Warning[],
  save?: () => unknown,
  onMended?: (warning: Warning) => void,
): Promise<void> {
  const mend = async (warning: Warning) => (await write(device, warning)) && onMended?.(warning)
  const refused: Warning[] = []
  for (const warning of warnings)
    await mend(warning).catch((error) => {
      if (!save || toDeviceError(error).kind !== 'rejected') throw error
      refused.push(warning)
    })
  if ((await save?.()) !== false) for (const warning of refused) await mend(warning)
}
