import type { Device, Host } from '@router/console-kit'
import { load, save } from './storage'

/** What the pack `help` lists as changes. It outlives a sign-in that expires, but not a logout. */
export const changeStore: NonNullable<Host['changes']> = {
  load: () => load('localStorage', 'changes'),
  save: (changes) => save('localStorage', 'changes', changes),
}

/** The device, with its saves noted in that store. The code for it loads with the other screens. */
export function loggingChanges(device: Device): Device {
  const logging = async () => (await import('virtual:pages')).withChangeLog(device, changeStore)
  return {
    ...device,
    update: async (...call) => (await logging()).update(...call),
    add: async (...call) => (await logging()).add(...call),
    edit: async (...call) => (await logging()).edit(...call),
    remove: async (...call) => (await logging()).remove(...call),
  }
}
