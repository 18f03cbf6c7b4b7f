import type { Files } from '../machine'
import type { UbusObject } from '../ubus-object'

/** What installing a package adds to a router. */
export interface RouterPackage {
  readonly files: Files
  readonly objects: Readonly<Record<string, UbusObject>>
}
