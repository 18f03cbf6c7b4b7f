import { Icon } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import * as styles from './header.css'

/** A button in the header with a panel below it. It closes on Escape, on navigation, and on a click or focus outside. */
export function Dropdown({ label, icon, children }: { label: string; icon: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false)
  const ref = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!open) return
    const listeners = new AbortController()
    const { signal } = listeners
    const closeOutside = ({ target }: Event) => ref.current?.contains(target as Node) || setOpen(false)
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      // A dialog inside takes the first Escape.
      if (key !== 'Escape' || ref.current?.querySelector('dialog')) return
      setOpen(false)
      ref.current?.querySelector('button')?.focus()
    }
    document.addEventListener('pointerdown', closeOutside, { signal })
    document.addEventListener('focusin', closeOutside, { signal })
    addEventListener('keydown', closeOnEscape, { signal })
    addEventListener('hashchange', () => setOpen(false), { signal })
    return () => listeners.abort()
  }, [open])

  return (
    <div ref={ref}>
      <button
        type="button"
        className={styles.control}
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon path={icon} />
        <span className={styles.caption}>{label}</span>
      </button>
      {open && <div className={styles.panel}>{children}</div>}
    </div>
  )
}
