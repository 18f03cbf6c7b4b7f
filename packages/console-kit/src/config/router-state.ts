import type { Snapshot } from '../device/backend'
import type { Device } from '../device/device'
import { ifSupported } from '../device/device-error'
import { lanAddressing } from '../model/interfaces'
import type { Source } from '../model/resource'

/** What a router holds, by resource id. What it lacks is `undefined`. */
export type RouterState = Map<string, Snapshot<unknown> | undefined>

/** Adds these resources to `state`. It stops at the first failure, as a burst of failed reads would end the sign-in. */
export async function readInto(state: RouterState, device: Device, sources: readonly Source[]): Promise<RouterState> {
  for (const source of sources) {
    if (state.has(source.id)) continue
    const value = await ifSupported(device.read(source))
    const { choices, omitted } = device.state(source)
    state.set(source.id, value === undefined ? undefined : { value, choices, omitted })
  }
  // A device that signs in by itself has every read refused after a wrong password. That router lacks nothing.
  if (sources.length && ![...state.values()].some(Boolean)) await device.read(lanAddressing)
  return state
}
