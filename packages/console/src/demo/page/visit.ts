import { load, save } from '../../app/state/storage'
import type { RouterMemory } from './simulated-fetch'

/** All that a visitor has done in this tab. It outlives the reloads with which the console ends a restart. */
export interface Visit extends RouterMemory {
  /** The script's URL, which differs for each folder and each build. */
  readonly demo: string
  readonly cookies: Record<string, string>
}

const KEY = 'demo'

function forget(): void {
  for (const key of [KEY, 'operation', 'drafts']) save('sessionStorage', key, undefined)
}

function resume(): Visit {
  const stored = load('sessionStorage', KEY) as Visit | undefined
  if (stored?.demo === import.meta.url) return stored
  forget()
  return { demo: import.meta.url, cookies: {}, apiWrites: [] }
}

export const visit = resume()

export function saveVisit(): void {
  save('sessionStorage', KEY, visit)
}

/** Goes back to a router that nobody has touched. */
export function startOver(): void {
  // A reply may still be stored before the page has gone, and must then be taken for another demo's.
  Object.assign(visit, { demo: '' })
  forget()
  location.reload()
}
