import type { ReactNode } from 'react'
import { isUnderWay } from '../../device/long-operation'
import { useDevice, useStore } from '../../hooks/use-device'
import { useNow } from '../../hooks/use-now'
import { useHost } from '../../host/host'
import { MAY_MOVE_LAN, MAY_RESTORE } from '../../host/operations'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Dialog } from '../../ui/dialog'
import { Inline, Note } from '../../ui/layout'
import { link } from '../../ui/link.css'
import { messages as uiMessages } from '../../ui/messages/en'
import { Meter } from '../../ui/meter'
import { messages } from './messages/en'

/** What `OperationProgress` takes. */
export interface OperationProgressProps extends StyleProps {
  /** A dialog that blocks the page, instead of a card. */
  modal?: boolean
}

/** The progress of a restart or LAN change, and advice once it is overdue. It renders nothing otherwise. */
export function OperationProgress({ modal, className }: OperationProgressProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const device = useDevice()
  const operation = useStore(device.operation)
  const { factoryAddress, endpoint } = useHost()
  const now = useNow()
  if (!operation || !isUnderWay(operation)) return null

  const { kind, startedAt, durationMs, dropsSettings, to } = operation
  const overdue = operation.state === 'overdue'
  const titles = {
    reboot: t.rebooting(),
    reset: t.resetting(),
    upgrade: t.upgrading(),
    restore: MAY_RESTORE ? t.restoring() : t.rebooting(),
    lan: MAY_MOVE_LAN ? t.movingLan() : t.rebooting(),
  }
  const title = overdue ? t.overdue() : titles[kind]
  const address = dropsSettings ? factoryAddress : to
  const url =
    address && (MAY_MOVE_LAN && to && endpoint?.urlAt ? endpoint.urlAt(to, operation.from) : `http://${address}/`)
  const Frame = modal ? Dialog : Card

  return (
    <Frame title={title} className={className}>
      {/* The bar never fills: only the router can say that it is done. */}
      {!overdue && <Meter progress label={title} percent={Math.min(97, ((now - startedAt) / durationMs) * 100)} />}
      <Note>{overdue ? t.advice() : t.keepPower()}</Note>
      {url && (
        <Note>
          {t.nextAddress()}{' '}
          <a className={link} href={url}>
            {url}
          </a>
        </Note>
      )}
      {overdue && (
        <Inline>
          <Button onClick={device.dismissOperation}>{ui.close()}</Button>
        </Inline>
      )}
    </Frame>
  )
}
