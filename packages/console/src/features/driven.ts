import type { Backend } from '@router/console-kit/device'

/** Drivers by resource id. */
export type DriverTable = Readonly<Record<string, object>>

/** What a feature's `drivers` and `ownBackend` export. */
export interface Driven {
  readonly driverFile?: string
  readonly driverTable?: DriverTable
  /** With its drivers for every resource that the build knows of. */
  readonly brought?: { readonly file: string; readonly backend: Backend; readonly served: DriverTable }
}
