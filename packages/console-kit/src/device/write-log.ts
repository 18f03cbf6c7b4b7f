import { holdsPrivateKey } from '../model/private-key'
import type { Reading } from '../model/resource'
import type { Device } from './device'
import { type DeviceError, toDeviceError } from './device-error'
import { restartOutcome } from './restart-outcome'
import type { WriteRecord } from './write-record'

interface Asked {
  readonly action: WriteRecord['action']
  readonly resource: { readonly id: string; readonly secrets?: readonly string[]; readonly blank?: unknown }
  readonly input?: unknown
  readonly row?: unknown
}

function withoutSecrets(fields: unknown, secrets: readonly string[]): WriteRecord['input'] {
  function shown(name: string, value: unknown) {
    if (secrets.includes(name) || holdsPrivateKey(value)) return '(hidden)'
    return value instanceof Blob ? (value as File).name : value
  }
  return Object.fromEntries(Object.entries(fields ?? {}).map(([name, value]) => [name, shown(name, value)]))
}

/** The device, telling `onWrite` of every write. What the listener throws is an unhandled rejection. */
export function withWriteLog(device: Device, onWrite: (record: WriteRecord) => void): Device {
  async function logged<Result>(asked: Asked, write: Promise<Result>, proof: Promise<unknown> = write) {
    const { action, resource, input, row } = asked
    const startedAt = Date.now()
    function report(error?: DeviceError) {
      // A field that was refused, or that never got as far as a check, may be a secret under a misspelt name.
      const known = { ...(resource.blank as object), ...device.state(resource as Reading<object>).value }
      const unchecked = error && resource.secrets ? Object.keys(input ?? {}).filter((name) => !(name in known)) : []
      const secrets = [...(resource.secrets ?? []), ...Object.keys(error?.problems ?? {}), ...unchecked]
      onWrite({
        action,
        resource: resource.id,
        input: withoutSecrets(input, secrets),
        row: row ? withoutSecrets(row, secrets) : undefined,
        error,
        startedAt,
        endedAt: Date.now(),
      })
    }
    proof.then(
      () => report(),
      (thrown) => report(toDeviceError(thrown)),
    )
    return write
  }

  return {
    ...device,
    update: (resource, input, call) =>
      logged({ action: 'update', resource, input }, device.update(resource, input, call)),
    add: (resource, input, call) => logged({ action: 'add', resource, input }, device.add(resource, input, call)),
    edit: (resource, row, input, call) =>
      logged({ action: 'edit', resource, row, input }, device.edit(resource, row, input, call)),
    remove: (resource, row, call) => logged({ action: 'remove', resource, row }, device.remove(resource, row, call)),

    run(resource, input, call) {
      const run = device.run(resource, input, call)
      if (resource.harmless) return run
      const proof = resource.restart ? run.then(() => restartOutcome(device, resource.id)) : run
      return logged({ action: 'run', resource, input }, run, proof)
    },
  }
}
