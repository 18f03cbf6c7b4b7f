import { Note, useMessages, useStore } from '@router/console-kit'
import { atom } from 'nanostores'
import { type ReactNode, useEffect } from 'react'
import { messages } from '../messages/en'
import { reload } from '../state/drafts'
import { load, save } from '../state/storage'
import { LoadFailure } from './screen-boundary'

const TIMEOUT_MS = 120_000
const IDLE_DELAY_MS = 1500

export const lazyChunk = atom<typeof import('virtual:pages') | 'missing' | 'late' | undefined>(undefined)

export function loadLazyChunk(): void {
  setTimeout(() => lazyChunk.get() ?? lazyChunk.set('late'), TIMEOUT_MS)
  import('virtual:pages').then(
    (chunk) => {
      save('sessionStorage', 'reloaded', undefined)
      lazyChunk.set(chunk)
    },
    () => lazyChunk.set('missing'),
  )
}

/** Fetches the other screens once Home has had the line to itself. */
export function usePrefetch(): void {
  useEffect(() => {
    const timer = setTimeout(loadLazyChunk, IDLE_DELAY_MS)
    return () => clearTimeout(timer)
  }, [])
}

export function LazyPage({ page }: { page: number }): ReactNode {
  const t = useMessages(messages)
  const chunk = useStore(lazyChunk)
  useEffect(() => {
    if (!chunk) loadLazyChunk()
    // An upgrade renames the chunk, and only a new index.html knows the name.
    else if (chunk === 'missing' && !load('sessionStorage', 'reloaded') && save('sessionStorage', 'reloaded', true))
      reload()
  }, [chunk])

  if (!chunk) return <Note>{t.loading()}</Note>
  return typeof chunk === 'object' ? chunk.pages[page] : <LoadFailure />
}
