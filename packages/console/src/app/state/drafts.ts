import type { DraftStore } from '@router/console-kit'
import { load, save } from './storage'

let drafts: Record<string, unknown> = { ...(load('sessionStorage', 'drafts') as object) }

/** The forms that have unsaved changes now. */
export const dirtyForms = new Set<string>()

/** Says whether the drafts would survive a reload. */
export const storeDrafts = (): boolean => save('sessionStorage', 'drafts', drafts)

export const draftStore: DraftStore = {
  get: (key) => drafts[key],
  set(key, draft) {
    drafts[key] = draft
    storeDrafts()
  },
}

export function clearDrafts(): void {
  drafts = {}
  dirtyForms.clear()
  save('sessionStorage', 'drafts', undefined)
}

/** Reloads, without the browser's question if the drafts are stored. */
export function reload(): void {
  if (storeDrafts()) dirtyForms.clear()
  location.reload()
}

addEventListener('beforeunload', (event) => dirtyForms.size && event.preventDefault())
