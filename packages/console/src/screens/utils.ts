import type { Screen } from './screen'

export const utilsScreens: readonly Screen[] = []
