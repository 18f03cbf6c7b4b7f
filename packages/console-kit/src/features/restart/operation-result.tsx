import type { ReactNode } from 'react'
import { isUnderWay } from '../../device/long-operation'
import { messages as errorMessages } from '../../forms/errors/messages/en'
import { useDevice, useStore } from '../../hooks/use-device'
import { MAY_RESTORE } from '../../host/operations'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import type { StyleProps } from '../../ui/class-names'
import { messages as uiMessages } from '../../ui/messages/en'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/** Says how the last restart ended, until it is closed. An upgrade has succeeded only if the version has changed. */
export function OperationResult(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const error = useMessages(errorMessages)
  const device = useDevice()
  const operation = useStore(device.operation)
  const signedIn = useStore(device.session) === 'signed-in'
  if (!operation || isUnderWay(operation) || operation.kind === 'lan') return null

  const { kind, state, previousVersion, version } = operation
  const canCompare = kind === 'upgrade' && version && previousVersion
  const isSameVersion = canCompare && version === previousVersion

  function text(): string {
    if (state === 'unknown') return signedIn ? error.interrupted() : t.signInToSee()
    if (state === 'failed') return t.notRestarted()
    if (canCompare) return isSameVersion ? t.sameVersion({ version }) : t.upgraded({ version })
    if (kind === 'reset') return t.wasReset()
    return MAY_RESTORE && kind === 'restore' ? t.restored() : t.rebooted()
  }

  return (
    <Notice
      {...props}
      tone={state === 'done' && !isSameVersion ? 'good' : 'warning'}
      action={
        <Button tone="quiet" onClick={device.dismissOperation}>
          {ui.close()}
        </Button>
      }
    >
      {text()}
    </Notice>
  )
}
