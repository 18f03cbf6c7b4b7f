import { systemInfo } from '@router/console-kit/device'
import type { Fleet } from '@router/console-kit/fleet/device'

export async function printVersions(fleet: Fleet, signal?: AbortSignal) {
  for await (const result of fleet.each((device) => device.read(systemInfo), { signal }))
    console.log(result.site.name, result.ok ? result.value.firmwareVersion : result.error.kind)
}
