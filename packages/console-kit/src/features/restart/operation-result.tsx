import type { ReactNode } from 'react'
import { useDevice, useStore } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { systemInfo } from '../../model/system'
import { Button } from '../../ui/button'
import type { StyleProps } from '../../ui/class-names'
import { messages as uiMessages } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/** Says how the last restart ended, until it is closed. An upgrade has succeeded only if the version has changed. */
export function OperationResult(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const device = useDevice()
  const operation = useStore(device.operation)
  const { value, updatedAt = 0 } = useResource(!!operation && systemInfo)
  if (operation?.state !== 'done' || operation.kind === 'lan') return null

  const { kind, previousVersion, endedAt = 0 } = operation
  const version = kind === 'upgrade' && previousVersion && updatedAt >= endedAt && value?.firmwareVersion
  const same = version === previousVersion
  const upgrade = version ? (same ? t.sameVersion({ version }) : t.upgraded({ version })) : t.rebooted()
  return (
    <Notice
      {...props}
      tone={same ? 'warning' : 'good'}
      action={
        <Button tone="quiet" onClick={device.dismissOperation}>
          {ui.close()}
        </Button>
      }
    >
      {{ reboot: t.rebooted(), reset: t.wasReset(), restore: t.restored(), upgrade }[kind]}
    </Notice>
  )
}
