import { useRef, useState } from 'react'
import { pick } from '../device/kept-fields'
import { useHost } from '../host/host'
import { isSame } from '../model/schema'

interface ListsSeen {
  get(): object | undefined
  /** Takes the lists from this value. */
  set(value: object | undefined): void
  onDirtyChange(dirty: boolean): void
}

/**
 * The lists that a draft was typed over. They last as long as the draft, through failed saves and reloads: against
 * newer lists, an entry that was added elsewhere would count as one that the user has deleted.
 */
export function useListsSeen({ id, merges }: { id: string; merges?: readonly string[] }, shown?: object): ListsSeen {
  const { drafts } = useHost()
  const key = `${id}.seen`
  const [restoredDraft] = useState(() => drafts?.get(id))
  const lists = useRef(drafts?.get(key) as object | undefined)

  function set(value: object | undefined) {
    if (!merges) return
    lists.current = value && pick(value, merges)
    drafts?.set(key, lists.current)
  }

  return {
    get: () => lists.current,
    set,
    onDirtyChange(dirty) {
      const draft = drafts?.get(id)
      // A form that is only unmounted leaves its draft behind.
      const outlivesForm = draft && (!dirty || isSame(draft, restoredDraft))
      if (!outlivesForm) set(dirty ? shown : undefined)
    },
  }
}
