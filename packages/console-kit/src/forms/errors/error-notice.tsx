import type { ReactNode } from 'react'
import type { DeviceError } from '../../device/device-error'
import { MAY_ROLL_BACK } from '../../host/abilities'
import { HAS_SUPPORT } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { LayoutProps } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages as problemMessages } from '../problems/messages/en'
import { messages } from './messages/en'
import { SupportLink } from './support-link'

/** What `ErrorNotice` takes. Children replace the standard message. */
export interface ErrorNoticeProps extends LayoutProps {
  error: DeviceError
  action?: ReactNode
}

/** Says what went wrong, with the operation and code in small print. */
export function ErrorNotice({
  error: { kind, operation, code, problems },
  children,
  ...rest
}: ErrorNoticeProps): ReactNode {
  const t = useMessages(messages)
  const problem = useMessages(problemMessages)
  const texts: Record<string, string | false> = {
    unreachable: t.unreachable(),
    unauthorized: t.unauthorized(),
    malformed: t.malformed(),
    unsupported: t.unsupported(),
    interrupted: t.interrupted(),
    invalid: problem.invalid(),
    conflict: t.conflict(),
    'not-saved': t.notSaved(),
    'rolled-back': MAY_ROLL_BACK && t.rolledBack(),
  }
  return (
    <Notice
      {...rest}
      tone={kind === 'unsupported' ? 'warning' : 'danger'}
      smallPrint={[operation, code, kind === 'invalid' && Object.keys({ ...problems }).join()]
        .filter(Boolean)
        .join(' · ')}
    >
      {children || texts[kind] || t.failed()}
      {HAS_SUPPORT && kind !== 'invalid' && <SupportLink />}
    </Notice>
  )
}
