import { createContext, type ReactNode, useContext, useId, useLayoutEffect, useRef } from 'react'
import { title as titleStyle } from './card.css'
import { classNames } from './class-names'
import * as styles from './dialog.css'
import { type LayoutProps, Stack } from './layout'

/** What `Dialog` takes. */
export interface DialogProps extends LayoutProps {
  title: string
  wide?: boolean
  /** Called on Escape. Without it, the dialog cannot be dismissed. */
  onClose?(): void
}

/** True inside hidden content. A modal dialog that stayed open there would block the page, unseen. */
export const HiddenContext = createContext(false)

/** A modal dialog. It is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, className, children }: DialogProps): ReactNode {
  const id = useId()
  const ref = useRef<HTMLDialogElement>(null)
  const hidden = useContext(HiddenContext)
  useLayoutEffect(() => {
    if (hidden) return
    const dialog = ref.current
    dialog?.showModal()
    // Closing before removal gives the focus back to the opener.
    return () => dialog?.close()
  }, [hidden])

  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, className)}
      data-wide={wide || undefined}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker's cancel event bubbles up to here.
        if (event.target !== ref.current) return
        event.preventDefault()
        onClose?.()
      }}
      // Browsers close a dialog on a second Escape, whatever the handler above says.
      onClose={() => !hidden && ref.current?.isConnected && !ref.current.open && ref.current.showModal()}
    >
      <Stack>
        <h2 id={id} className={titleStyle}>
          {title}
        </h2>
        {children}
      </Stack>
    </dialog>
  )
}
