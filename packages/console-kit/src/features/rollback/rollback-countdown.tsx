import type { ReactNode } from 'react'
import type { UnconfirmedChange } from '../../device/backend'
import { useDevice, useStore } from '../../hooks/use-device'
import { useNow } from '../../hooks/use-now'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { link } from '../../ui/link.css'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/**
 * The time until the router undoes a save that is not confirmed yet, and nothing otherwise. `SignInGate` has one.
 *
 * @example
 * <DeviceProvider device={router}><RollbackCountdown /><WanSettings /></DeviceProvider>
 */
export function RollbackCountdown(props: StyleProps): ReactNode {
  const change = useStore(useDevice().unconfirmed)
  return change && <Countdown {...props} {...change} />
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
      {t.checking()}{' '}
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
