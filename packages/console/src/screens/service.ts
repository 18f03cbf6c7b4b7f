import type { Screen } from './screen'

export const serviceScreens: readonly Screen[] = []
