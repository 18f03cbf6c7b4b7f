import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { cloudProfile, leaveCloud } from './model'

/** Runs `leaveCloud` after a question. It shows while the router belongs to an account. */
export function LeaveCloudButton(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  return (
    !!useResource(cloudProfile).value?.account && (
      <ActionButton
        {...props}
        tone="danger"
        resource={leaveCloud}
        confirm={{ action: t.leave(), text: t.leaveWarning() }}
        run={(options) => device.run(leaveCloud, undefined, options)}
      >
        {t.leave()}
      </ActionButton>
    )
  )
}
