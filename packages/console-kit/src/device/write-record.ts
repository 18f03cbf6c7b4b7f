import type { DeviceError } from './device-error'

/** How one save or command has ended. It holds no secret. */
export interface WriteRecord {
  /** The method of the device. */
  readonly action: 'update' | 'add' | 'edit' | 'remove' | 'run'
  /** The id of the resource. */
  readonly resource: string
  /** What was asked for. A secret reads `(hidden)`, and a file is given by its name. */
  readonly input: Readonly<Record<string, unknown>>
  /** The row as it was, for `edit` and `remove`. */
  readonly row?: Readonly<Record<string, unknown>>
  /** Missing if the router has kept the change, or has been seen to restart. */
  readonly error?: DeviceError
  /** In milliseconds since the epoch. */
  readonly startedAt: number
  readonly endedAt: number
}
