import { useStore } from '@router/console-kit'
import { type ReactNode, useEffect } from 'react'
import { lazyChunk, loadLazyChunk } from './lazy-page'

/** Asks for the lazy chunk, and gives it once it has loaded. */
export function useLazyChunk(): typeof import('virtual:pages') | undefined {
  const chunk = useStore(lazyChunk)
  useEffect(() => {
    if (!chunk) loadLazyChunk()
  }, [chunk])
  return typeof chunk === 'object' ? chunk : undefined
}

/** A card of Home from the lazy chunk. Home does without it until that has loaded. */
export function LazyCard({ page }: { page: number }): ReactNode {
  return useLazyChunk()?.pages[page]
}
