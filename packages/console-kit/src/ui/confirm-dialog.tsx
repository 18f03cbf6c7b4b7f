import type { ReactNode } from 'react'
import { useMessages } from '../i18n/use-messages'
import { Button } from './button'
import { Dialog } from './dialog'
import { Inline } from './layout'
import { messages } from './messages/en'

/** A question before something that is hard to undo. */
export interface Confirmation {
  /** Names the action, as the dialog's title and on its button: "Reboot", not "OK". */
  action: string
  /** Names the consequence. */
  text: ReactNode
  /** Runs the confirmed action, with steps of its own before and after. */
  carryOut?(action: () => unknown): Promise<unknown>
}

/** What `ConfirmDialog` takes. */
export interface ConfirmDialogProps extends Confirmation {
  onConfirm(): void
  onCancel(): void
}

/** Asks before an action. The focus starts on Cancel. */
export function ConfirmDialog({ action, text, onConfirm, onCancel }: ConfirmDialogProps): ReactNode {
  const t = useMessages(messages)
  return (
    <Dialog title={action} onClose={onCancel}>
      <div>{text}</div>
      <Inline>
        <Button onClick={onCancel}>{t.cancel()}</Button>
        <Button tone="danger" onClick={onConfirm}>
          {action}
        </Button>
      </Inline>
    </Dialog>
  )
}
