import { Dialog, Note, useMessages, useStore } from '@router/console-kit'
import { type ReactNode, useEffect } from 'react'
import { messages } from '../messages/en'
import { lazyChunk, loadLazyChunk } from './lazy-page'
import { LoadFailure } from './screen-boundary'

interface LazyDialogProps {
  title: string
  onClose(): void
  children(chunk: typeof import('virtual:pages')): ReactNode
}

/** Stands in for a dialog from the lazy chunk until that has arrived. */
export function LazyDialog({ children, ...dialog }: LazyDialogProps): ReactNode {
  const t = useMessages(messages)
  const chunk = useStore(lazyChunk)
  useEffect(() => {
    if (!chunk) loadLazyChunk()
  }, [chunk])

  if (typeof chunk === 'object') return children(chunk)
  return <Dialog {...dialog}>{chunk ? <LoadFailure /> : <Note>{t.loading()}</Note>}</Dialog>
}
