import type { Binding } from './binding'

/** Every subject's bindings. Each is exported under the id of its resource; the firmware build links them by that. */
export const bindings: Readonly<Record<string, Binding<object>>> = Object.assign(
  {},
  ...Object.values(import.meta.glob<object>(['./subjects/*.ts', '!**/*.test.ts'], { eager: true })),
)
