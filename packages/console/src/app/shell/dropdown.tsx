import { Icon } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useRef } from 'react'
import * as styles from './header.css'

interface DropdownProps {
  label: string
  icon: string
  open: boolean
  setOpen(open: boolean): void
  children: ReactNode
}

/** A button in the header with a panel below it. It closes on Escape, on navigation, and on a click or focus outside. */
export function Dropdown({ label, icon, open, setOpen, children }: DropdownProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!open) return
    // The search can open it too.
    const focusButton = () => ref.current?.querySelector('button')?.focus()
    if (!ref.current?.contains(document.activeElement)) focusButton()
    const listeners = new AbortController()
    const { signal } = listeners
    const closeOutside = ({ target }: Event) => ref.current?.contains(target as Node) || setOpen(false)
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      // A dialog inside takes the first Escape.
      if (key !== 'Escape' || ref.current?.querySelector('dialog')) return
      setOpen(false)
      focusButton()
    }
    document.addEventListener('pointerdown', closeOutside, { signal })
    document.addEventListener('focusin', closeOutside, { signal })
    addEventListener('keydown', closeOnEscape, { signal })
    addEventListener('hashchange', () => setOpen(false), { signal })
    return () => listeners.abort()
  }, [open, setOpen])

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
