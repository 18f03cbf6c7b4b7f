import type { Device } from '../device/device'
import { DeviceError } from '../device/device-error'
import type { CallOptions } from '../device/link'
import type { ConfigFields } from './config'
import { saysSame, type Write } from './write'

/** Sends one write. The device reads it back, and refuses it if what it changes has moved since the plan. */
export async function carryOut(device: Device, write: Write, call?: CallOptions): Promise<unknown> {
  const { described, action, stored = {}, changes, related } = write
  const options = { ...call, related }
  const { resource } = described
  if (resource.kind === 'settings') return device.update(resource, changes, { ...options, seen: { value: stored } })
  if (action === 'add') return device.add(resource, changes, options)
  // An earlier step may have renumbered the rows. Of equal ones, the last acts last.
  const isPlanned = (row: ConfigFields) =>
    Object.keys(resource.blank).every((field) => saysSame(row[field], stored[field]))
  const alike = (await device.read(resource)).filter((row) => !row.readOnly && isPlanned(row))
  const row = alike.find(({ id }) => id === stored.id) ?? alike.at(-1)
  if (!row) throw new DeviceError('conflict', { operation: resource.id })
  return action === 'edit' ? device.edit(resource, row, changes, options) : device.remove(resource, row, options)
}
