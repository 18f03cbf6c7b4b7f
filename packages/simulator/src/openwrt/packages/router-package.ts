import type { Files, Program } from '../machine'
import type { UbusObject } from '../ubus-object'

/** What installing a package adds to a router. */
export interface RouterPackage {
  readonly files: Files
  readonly objects: Readonly<Record<string, UbusObject>>
  /** What `file.exec` can run, by path, for as long as `files` has that path. */
  readonly programs?: Readonly<Record<string, Program>>
}
