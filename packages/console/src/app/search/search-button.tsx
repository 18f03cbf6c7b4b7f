import { useMessages } from '@router/console-kit'
import { Icon } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useState } from 'react'
import { messages } from '../messages/en'
import * as styles from '../shell/header.css'
import { LazyDialog } from '../shell/lazy-dialog'
import type { HeaderActions } from './use-action-entries'

const MAGNIFIER = 'M10 4a6 6 0 1 0 .01 0zM15 15l5 5'

/** Opens the search on a click, on Ctrl+K, and on `/` outside a field. */
export function SearchButton({ actions }: { actions: HeaderActions }): ReactNode {
  const t = useMessages(messages)
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)

  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, target } = event
      const typing = (target as Element).matches('input,textarea,select')
      const wanted = ctrlKey || metaKey ? /^k$/i.test(key) : key === '/' && !typing
      if (!wanted || document.querySelector('dialog')) return
      event.preventDefault()
      setOpen(true)
    }
    addEventListener('keydown', openOnShortcut)
    return () => removeEventListener('keydown', openOnShortcut)
  }, [])

  return (
    <>
      <button type="button" className={styles.control} aria-label={t.search()} onClick={() => setOpen(true)}>
        <Icon path={MAGNIFIER} />
        <span className={styles.caption}>{t.search()}</span>
      </button>
      {open && (
        <LazyDialog title={t.search()} onClose={close}>
          {(chunk) => <chunk.SearchDialog keywords={chunk.keywords} actions={actions} onClose={close} />}
        </LazyDialog>
      )}
    </>
  )
}
