import { oneOf } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'

/** How strongly the radios transmit. A router may report a level that is not listed here. */
export interface WifiPower {
  level: 'low' | 'medium' | 'high' | (string & {})
}

/** The transmit power of the radios. */
export const wifiPower: Settings<WifiPower> = {
  kind: 'settings',
  id: 'wifiPower',
  rules: () => ({ level: oneOf(['low', 'medium', 'high']) }),
}
