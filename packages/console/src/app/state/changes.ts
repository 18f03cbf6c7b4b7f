import type { Host } from '@router/console-kit'
import { load, save } from './storage'

/** What the pack `help` lists as changes. It outlives a sign-in that expires, but not a logout. */
export const changeStore: NonNullable<Host['changes']> = {
  load: () => load('localStorage', 'changes'),
  save: (changes) => save('localStorage', 'changes', changes),
}
