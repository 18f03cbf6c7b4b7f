import { backendNotices } from 'virtual:brand'
import { Button, ConfirmDialog, Dialog, Inline, Loaded, Notice, useMessages, useStore } from '@router/console-kit'
import { HAS_SUPPORT, SupportLink } from '@router/console-kit/unstable'
import { type ReactNode, useEffect, useState } from 'react'
import { messages } from './messages/en'
import * as styles from './page.css'
import { device, signInAgain } from './state/device'
import { blockedTarget, leave, stay } from './state/hash-location'
import { showToast, toast } from './state/toast'

/** What the console says above any page: the toast, an ended sign-in, and the question before leaving a form. */
export function Alerts(): ReactNode {
  const t = useMessages(messages)
  const session = useStore(device.session)
  const { warnedAt } = useStore(device.connection)
  const shown = useStore(toast)
  const leaving = useStore(blockedTarget)
  const [seenLoss, setSeenLoss] = useState(false)
  const networkError = t.networkError()

  useEffect(() => {
    if (warnedAt) showToast(networkError, 'danger')
  }, [warnedAt, networkError])

  const alert = (text: string, label: string, onClose: () => void) => (
    <Dialog title={t.sessionEnded()} onClose={onClose}>
      {text}
      {HAS_SUPPORT && session === 'lost' && <SupportLink />}
      <Inline>
        <Button tone="primary" onClick={onClose}>
          {label}
        </Button>
      </Inline>
    </Dialog>
  )

  return (
    <>
      <div className={styles.toast} aria-live="polite">
        {shown &&
          (typeof shown.message === 'string' ? (
            <Notice tone={shown.tone}>{shown.message}</Notice>
          ) : (
            <Loaded state={{ error: shown.message }}>{() => null}</Loaded>
          ))}
      </div>
      {backendNotices}
      {session === 'expired' && alert(t.expired(), t.signIn(), signInAgain)}
      {session === 'lost' &&
        !seenLoss &&
        alert(`${networkError}. ${t.willReload()}`, t.close(), () => setSeenLoss(true))}
      {leaving && <ConfirmDialog action={t.leave()} text={t.leaveWarning()} onConfirm={leave} onCancel={stay} />}
    </>
  )
}
