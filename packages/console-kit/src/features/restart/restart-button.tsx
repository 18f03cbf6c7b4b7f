import type { ReactNode } from 'react'
import { ActionButton, type ActionButtonProps } from '../../forms/action-button'
import { useDevice } from '../../hooks/use-device'
import { HAS_HELP } from '../../host/brand-options'
import { withOffer } from '../../host/with-offer'
import { useMessages } from '../../i18n/use-messages'
import { factoryReset, reboot } from '../../model/system'
import { messages } from './messages/en'

/** What `RestartButton` takes. */
export interface RestartButtonProps extends Pick<ActionButtonProps, 'className' | 'tone'> {
  /** `reset` restores the factory settings. */
  kind: 'reboot' | 'reset'
}

/** Reboots or resets the router, after asking. */
export function RestartButton({ kind, ...props }: RestartButtonProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const [command, action, text] =
    kind === 'reset' ? [factoryReset, t.reset(), t.resetWarning()] : [reboot, t.reboot(), t.rebootWarning()]
  return (
    <ActionButton
      {...props}
      resource={command}
      confirm={{ action, text: HAS_HELP && kind === 'reset' ? withOffer(text) : text }}
      success={false}
      run={(options) => device.run(command, undefined, options)}
    >
      {action}
    </ActionButton>
  )
}
