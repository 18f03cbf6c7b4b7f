import type { Profile } from '../../router'
import type { Files } from '../machine'

/** A router as its owner has set it up. */
export interface Configuration {
  /** The files that differ from a fresh installation's. */
  files(profile: Profile): Files
  /** The interface that the home's terminals are on, if it is not `lan`. */
  readonly home?: string
  /** OpenWrt's release, if it is not the usual one. */
  readonly version?: string
}
