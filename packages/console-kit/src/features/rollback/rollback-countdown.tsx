import type { ReactNode } from 'react'
import type { UnconfirmedChange } from '../../device/backend'
import { messages as errorMessages } from '../../forms/errors/messages/en'
import { useDevice, useStore } from '../../hooks/use-device'
import { useNow } from '../../hooks/use-now'
import { HAS_STATION } from '../../host/brand-options'
import { useHost } from '../../host/host'
import { MAY_MOVE_LAN } from '../../host/operations'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import type { StyleProps } from '../../ui/class-names'
import { ConfirmDialog } from '../../ui/confirm-dialog'
import { link } from '../../ui/link.css'
import { messages as uiMessages } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/**
 * The time until the router undoes a save that is not confirmed yet, the question whether to keep one that
 * has cost the uplink, then how it ended. `SignInGate` has one.
 *
 * @example
 * <DeviceProvider device={router}><RollbackCountdown /><WanSettings /></DeviceProvider>
 */
export function RollbackCountdown(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const errors = useMessages(errorMessages)
  const device = useDevice()
  const change = useStore(device.unconfirmed)
  const outcome = useStore(device.changeOutcome)
  const failure = useStore(device.changeFailure)
  const causes = {
    dhcp: t.dhcpFailed(),
    firewall: t.firewallFailed(),
    wifi: t.wifiFailed(),
    uplink: t.uplinkLost(),
    ...(HAS_STATION && { repeater: t.notJoined() }),
  }
  const undone = failure ? `${causes[failure]} ${errors.rolledBack()}` : t.undone()
  if (change?.decide) {
    const { decide } = change
    const text = (
      <>
        {t.uplinkLost()} {t.unlessKept()} <TimeLeft {...change} />
      </>
    )
    return <ConfirmDialog action={t.keep()} text={text} onConfirm={() => decide(true)} onCancel={() => decide(false)} />
  }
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
        {{ kept: t.kept(), 'rolled-back': undone, unknown: t.unknown() }[outcome]}
      </Notice>
    )
  )
}

function Countdown({ deadline, from, to, className }: UnconfirmedChange & StyleProps): ReactNode {
  const t = useMessages(messages)
  const { endpoint } = useHost()
  const isOver = deadline <= useNow()
  const url = MAY_MOVE_LAN && to && (endpoint?.urlAt?.(to, from) ?? `http://${to}/`)
  if (isOver)
    return (
      <Notice tone="warning" className={className}>
        {t.over()}
      </Notice>
    )
  return (
    <Notice tone="warning" className={className}>
      {t.checking()} {t.holding()}{' '}
      {MAY_MOVE_LAN && url && (
        <>
          {t.signInAt()} {/* This page stays open, to say so if the change is undone. */}
          <a className={link} href={url} target="_blank" rel="noreferrer">
            {url}
          </a>{' '}
        </>
      )}
      <TimeLeft deadline={deadline} />
    </Notice>
  )
}

function TimeLeft({ deadline }: UnconfirmedChange): ReactNode {
  const t = useMessages(messages)
  // A screen reader would otherwise say every second.
  return (
    <strong role="timer" aria-live="off">
      {t.timeLeft({ seconds: Math.max(0, Math.ceil((deadline - useNow()) / 1000)) })}
    </strong>
  )
}
