import type { ReactNode } from 'react'
import type { UnconfirmedChange } from '../../device/backend'
import { useDevice, useStore } from '../../hooks/use-device'
import { useNow } from '../../hooks/use-now'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import type { StyleProps } from '../../ui/class-names'
import { link } from '../../ui/link.css'
import { messages as uiMessages } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/**
 * The time until the router undoes a save that is not confirmed yet, then how it ended. `SignInGate` has one.
 *
 * @example
 * <DeviceProvider device={router}><RollbackCountdown /><WanSettings /></DeviceProvider>
 */
export function RollbackCountdown(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const device = useDevice()
  const change = useStore(device.unconfirmed)
  const outcome = useStore(device.changeOutcome)
  if (change) return <Countdown {...props} {...change} />
  return (
    outcome && (
      <Notice
        {...props}
        tone={outcome === 'kept' ? 'good' : 'warning'}
        action={
          <Button tone="quiet" onClick={device.dismissChangeOutcome}>
            {ui.close()}
          </Button>
        }
      >
        {{ kept: t.kept(), 'rolled-back': t.undone(), unknown: t.unknown() }[outcome]}
      </Notice>
    )
  )
}

function Countdown({ deadline, from, to, className }: UnconfirmedChange & StyleProps): ReactNode {
  const t = useMessages(messages)
  const { endpoint } = useHost()
  const seconds = Math.ceil((deadline - useNow()) / 1000)
  const url = to && (endpoint?.urlAt?.(to, from) ?? `http://${to}/`)
  if (seconds <= 0)
    return (
      <Notice tone="warning" className={className}>
        {t.over()}
      </Notice>
    )
  return (
    <Notice tone="warning" className={className}>
      {t.checking()} {t.holding()}{' '}
      {url && (
        <>
          {t.signInAt()} {/* This page stays open, to say so if the change is undone. */}
          <a className={link} href={url} target="_blank" rel="noreferrer">
            {url}
          </a>{' '}
        </>
      )}
      {/* A screen reader would otherwise say every second. */}
      <strong role="timer" aria-live="off">
        {t.timeLeft({ seconds })}
      </strong>
    </Notice>
  )
}
