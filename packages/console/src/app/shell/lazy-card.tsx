import { useStore } from '@router/console-kit'
import { type ReactNode, useEffect } from 'react'
import { lazyChunk, loadLazyChunk } from './lazy-page'

/** A card of Home from the lazy chunk. Home does without it until that has loaded. */
export function LazyCard({ page }: { page: number }): ReactNode {
  const chunk = useStore(lazyChunk)
  useEffect(() => {
    if (!chunk) loadLazyChunk()
  }, [chunk])
  return typeof chunk === 'object' && chunk.pages[page]
}
