import type { HttpOptions } from '../backends/http/create-transport'
import type { Transport } from '../backends/http/transport'
import type { Backend } from '../device/backend'

/** Where one router of a fleet is. Add fields of your own, and the fleet hands them back. */
export interface Site extends HttpOptions {
  /** Unique in its fleet. */
  readonly name: string
  /** As its back end takes it. */
  readonly url: string
  /** `webapi`, `openwrt`, or a function that passes these options on with more. It must send through `transport`. */
  backend(options: { url: string; transport: Transport }): Backend
}
