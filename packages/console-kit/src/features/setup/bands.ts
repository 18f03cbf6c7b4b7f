import type { Settings } from '../../model/resource'
import { type Wifi, wifi2, wifi5 } from '../wifi/model'
import { wifi6 } from './model'

export interface Band {
  settings: Settings<Wifi>
  /** The screen whose rights it goes by. */
  route: string
  gigahertz: number
}

export const BAND_2: Band = { settings: wifi2, route: '/wifi/2.4g', gigahertz: 2.4 }
export const BAND_5: Band = { settings: wifi5, route: '/wifi/5g', gigahertz: 5 }
// A band may leave fields out.
export const BAND_6: Band = { settings: wifi6 as unknown as Settings<Wifi>, route: '/wifi/5g', gigahertz: 6 }
