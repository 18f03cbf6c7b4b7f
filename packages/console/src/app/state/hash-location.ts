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

/** The history entry's number. A browser does not tell how far Back went, so each entry gets one when it is new. */
function numberEntry(ifNew: number): number {
  history.replaceState(history.state ?? ifNew, '')
  return history.state
}

let currentEntry = numberEntry(0)
let shownEntry = currentEntry

function show(target: string) {
  shownEntry = currentEntry
  blockedTarget.set(undefined)
  shown.set(target)
}

/** Goes somewhere without a new history entry, and without asking. */
export function redirect(to: string): void {
  history.replaceState(currentEntry, '', `#${to}`)
  show(to)
}

/** A restart's success is news for one page. Any other result stays until it is closed. */
function dismissResult() {
  if (device.operation.get()?.state === 'done') device.dismissOperation()
}

/** Returns to the entry of the page on screen. Rewriting the one that the user went to would take it out of the history. */
export function stay(): void {
  blockedTarget.set(undefined)
  // Going nowhere would reload the page.
  if (currentEntry === shownEntry) redirect(shown.get())
  else history.go(shownEntry - currentEntry)
}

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

addEventListener('popstate', () => {
  // A link to the page on screen replaces its entry, and no `hashchange` follows.
  const isShown = readHash() === shown.get()
  currentEntry = numberEntry(isShown ? currentEntry : currentEntry + 1)
  if (isShown) show(readHash())
})

addEventListener('hashchange', () => {
  if (readHash() === shown.get()) return
  if (dirtyForms.size) blockedTarget.set(readHash())
  else {
    dismissResult()
    show(readHash())
  }
})

export const useHashPath = (): [string, (to: string) => void] => [useStore(shown).replace(/\?.*/, ''), redirect]

export const useHashQuery = (): string => useStore(shown).replace(/^[^?]*/, '')
