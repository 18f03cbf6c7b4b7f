import type { ReactNode } from 'react'
import type { DeviceError } from '../device/device-error'
import type { ActionState } from '../hooks/use-action'
import { MAY_ROLL_BACK } from '../host/abilities'
import { useMessages } from '../i18n/use-messages'
import { Note } from '../ui/layout'
import { messages } from '../ui/messages/en'
import { Notice } from '../ui/notice'
import { ErrorNotice } from './errors/error-notice'

/** How an action's progress and result are worded. */
export interface ResultTexts {
  /** The default is "Please wait…". */
  pending?: string
  /** The default is "Operation succeeded"; `false` shows nothing. */
  success?: ReactNode
  /** Replaces the standard message where it gives a text; `false` shows nothing. */
  failure?(error: DeviceError): string | false | undefined
}

/** The progress of an action, then its result. */
export function ActionResult({ action, pending, success, failure }: ResultTexts & { action: ActionState }): ReactNode {
  const t = useMessages(messages)
  const { status, progress, error } = action

  if (error) return failure?.(error) !== false && <ErrorNotice error={error}>{failure?.(error)}</ErrorNotice>
  if (status === 'done') return success !== false && <Notice tone="good">{success ?? t.succeeded()}</Notice>
  // `FileField` shows an upload.
  if (progress?.phase === 'upload') return null
  const isAway = progress?.phase === 'reconnect' || progress?.phase === 'confirm'
  const working = isAway ? t.reconnecting() : (pending ?? t.wait())
  return (
    status === 'running' && (
      <div role="status">
        <Note>{MAY_ROLL_BACK && progress?.phase === 'held' ? t.held() : working}</Note>
      </div>
    )
  )
}
