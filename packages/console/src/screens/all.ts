import { advancedScreens } from './advanced'
import { networkScreens } from './network'
import type { Screen } from './screen'
import { serviceScreens } from './service'
import { systemScreens } from './system'
import { utilsScreens } from './utils'
import { wifiScreens } from './wifi'

/** Every tab, in the menu's order. */
export const SCREENS: readonly Screen[] = [
  ...networkScreens,

  ...wifiScreens,
  ...advancedScreens,
  ...serviceScreens,
  ...systemScreens,
  ...utilsScreens,
]
