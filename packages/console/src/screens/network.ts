import type { Screen } from './screen'

export const networkScreens: readonly Screen[] = []
