import type { ReactNode } from 'react'
import { mendWarnings } from '../../../device/mend'
import { ActionButton } from '../../../forms/action-button'
import { messages as warningMessages } from '../../../forms/warnings/messages/en'
import { isMove } from '../../../forms/warnings/use-mends'
import { WarningList } from '../../../forms/warnings/warning-list'
import { useDevice } from '../../../hooks/use-device'
import { ScreenLink } from '../../../host/screen-link'
import { useMessages } from '../../../i18n/use-messages'
import { messages as homeMessages } from '../../dashboard/messages/en'
import { messages } from '../messages/en'
import { useRights } from '../use-rights'
import type { IdleRules } from './use-idle-rules'

/** Puts a screen's idle entries into force, or else leads to that screen. */
export function IdleRuleFix({ route, warnings }: IdleRules): ReactNode {
  const t = useMessages(messages)
  const home = useMessages(homeMessages)
  const warning = useMessages(warningMessages)
  const device = useDevice()
  const { mayEdit } = useRights()
  const moves = warnings.filter(isMove)
  const mends = moves.length ? moves : warnings.filter(({ mend }) => mend).slice(0, 1)
  const [first] = mends
  if (!first?.mend || !mayEdit(first.mend.resource ?? first.resource, route))
    return <ScreenLink to={route}>{home.settings()}</ScreenLink>
  return (
    <ActionButton
      run={() => mendWarnings(device, mends)}
      confirm={
        moves.length > 0 && {
          action: warning.moveAlong(),
          text: <WarningList warnings={moves} about={first.resource} />,
        }
      }
    >
      {moves.length ? t.mend() : warning.turnOn()}
    </ActionButton>
  )
}
