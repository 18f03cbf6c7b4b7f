import { useState } from 'react'
import { useHost } from '../host/host'
import { holdsPrivateKey } from '../model/private-key'
import { filterFields } from '../model/schema'

interface StoredDraft {
  changes: Record<string, unknown>
  /** The secrets that had been typed, and were left out. */
  retype: string[]
}

/** Host and domain fields take a pasted URL, which may carry a password. */
const URL_WITH_ACCOUNT = /\/\/[^\s/]*@/

const isPlain = (value: unknown): boolean => [value].flat().every((item) => typeof item !== 'object')

function open(stored: unknown): StoredDraft {
  const { changes, retype } = (stored ?? {}) as Partial<StoredDraft>
  return {
    changes: filterFields({ ...changes }, (_, value) => isPlain(value)),
    retype: Array.isArray(retype) ? retype : [],
  }
}

type Edit = (changes: Record<string, unknown>) => Record<string, unknown>

/** A form's unsaved changes, mirrored in the host's draft store without secrets or files. */
export function useDraft(
  key: string,
  secrets: readonly string[] = [],
  keep = true,
): [StoredDraft, (edit: Edit, settled?: boolean) => void] {
  const { drafts } = useHost()
  const store = keep ? drafts : undefined
  // Mutable, so that a save that ends after its form has gone still clears the draft.
  const [held] = useState(() => ({ draft: open(store?.get(key)) }))
  const [, render] = useState(held.draft)

  function update(edit: Edit, settled?: boolean) {
    const changes = edit(held.draft.changes)
    const retype = settled ? [] : held.draft.retype.filter((name) => !(name in changes))
    const isSecret = (name: string) =>
      secrets.includes(name) || holdsPrivateKey(changes[name]) || URL_WITH_ACCOUNT.test(`${changes[name]}`)
    const storable = filterFields(changes, (name, value) => !isSecret(name) && isPlain(value))
    const typedSecrets = [...retype, ...Object.keys(changes).filter(isSecret)]
    store?.set(
      key,
      Object.keys(storable).length + typedSecrets.length ? { changes: storable, retype: typedSecrets } : undefined,
    )
    held.draft = { changes, retype }
    render(held.draft)
  }
  return [held.draft, update]
}
