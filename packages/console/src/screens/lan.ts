import type { Screen } from './screen'

export const lanScreens: readonly Screen[] = []
