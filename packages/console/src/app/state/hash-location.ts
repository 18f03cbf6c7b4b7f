import { useStore } from '@router/console-kit'
import { atom } from 'nanostores'
import { device } from './device'
import { clearDrafts, dirtyForms } from './drafts'

// wouter's own hash hook moves the query out of the hash, where `#/login?redirect=…` needs it.

const readHash = () => location.hash.slice(1) || '/'

/** The path and query on screen. It lags behind the URL while the user is asked about leaving. */
export const shown = atom(readHash())

/** Where the user wants to go, while a changed form holds them back. */
export const blockedTarget = atom<string | undefined>(undefined)

/** Goes somewhere without a new history entry, and without asking. */
export function redirect(to: string): void {
  history.replaceState(null, '', `#${to}`)
  blockedTarget.set(undefined)
  shown.set(to)
}

/** A restart's success is news for one page. Any other result stays until it is closed. */
function dismissResult() {
  if (device.operation.get()?.state === 'done') device.dismissOperation()
}

export const stay = (): void => redirect(shown.get())

export function leave(): void {
  clearDrafts()
  dismissResult()
  redirect(readHash())
}

export function setDirty(form: string, dirty: boolean): void {
  dirtyForms[dirty ? 'add' : 'delete'](form)
  // A save has ended while the user was being asked, so there is nothing left to lose.
  if (!dirtyForms.size && blockedTarget.get()) leave()
}

addEventListener('hashchange', () => {
  if (readHash() === shown.get()) blockedTarget.set(undefined)
  else if (dirtyForms.size) blockedTarget.set(readHash())
  else {
    dismissResult()
    shown.set(readHash())
  }
})

export const useHashPath = (): [string, (to: string) => void] => [useStore(shown).replace(/\?.*/, ''), redirect]

export const useHashQuery = (): string => useStore(shown).replace(/^[^?]*/, '')
