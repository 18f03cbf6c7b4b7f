import { advancedScreens } from './advanced'
import { lanScreens } from './lan'
import { networkScreens } from './network'
import type { Screen } from './screen'
import { serviceScreens } from './service'
import { systemScreens } from './system'
import { utilsScreens } from './utils'
import { wifiScreens } from './wifi'

/** Every tab, in the menu's order. */
export const SCREENS: readonly Screen[] = [
  ...networkScreens,
  ...lanScreens,
  ...wifiScreens,
  ...advancedScreens,
  ...serviceScreens,
  ...systemScreens,
  ...utilsScreens,
]
