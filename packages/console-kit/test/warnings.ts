import * as kit from '../src/device'
import { settle } from './connect'

const summary = (warnings: kit.Warning[]) => warnings.map(({ resource, code }) => `${resource.id} ${code}`).sort()
export const preview = async (device, resource, changes, row?) =>
  summary(await settle(kit.previewChange(device, resource, { changes, row })))
export const marksOf = async (device, ...resources) =>
  summary((await settle(Promise.all(resources.map((resource) => kit.readWarnings(device, resource))))).flat())

export async function moveAlong(device: kit.Device, changes) {
  const warnings = await settle(kit.previewChange(device, kit.lanNetwork, { changes }))
  await settle(kit.mendWarnings(device, warnings, () => device.update(kit.lanNetwork, changes)))
}
