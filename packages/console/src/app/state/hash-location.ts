import { useStore } from '@router/console-kit'
import { atom } from 'nanostores'
import { device } from './device'
import { clearDrafts, dirtyForms } from './drafts'

// wouter's own hash hook moves the query out of the hash, where `#/login?redirect=…` needs it.

const readHash = () => location.hash.slice(1) || '/'

/** The path and query on screen. It lags behind the URL while the user is asked about leaving. */
const shown = atom(readHash())

/** Where the user wants to go, while a changed form holds them back. */
export const blockedTarget = atom<string | undefined>(undefined)

/** Goes somewhere without a new history entry, and without asking. */
export function redirect(to: string): void {
  history.replaceState(null, '', `#${to}`)
  blockedTarget.set(undefined)
  shown.set(to)
}

export const stay = (): void => redirect(shown.get())

export function leave(): void {
  clearDrafts()
  if (device.operation.get()?.state === 'done') device.dismissOperation()
  redirect(readHash())
}

addEventListener('hashchange', () => {
  if (readHash() === shown.get()) blockedTarget.set(undefined)
  else if (dirtyForms.size) blockedTarget.set(readHash())
  else {
    if (device.operation.get()?.state === 'done') device.dismissOperation()
    shown.set(readHash())
  }
})

export const useHashLocation = (): [string, (to: string) => void] => [useStore(shown), redirect]
