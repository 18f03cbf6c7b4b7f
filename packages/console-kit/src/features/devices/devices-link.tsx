import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { JobLink } from '../dashboard/job-link'
import { messages } from './messages/en'

export function DevicesLink(): ReactNode {
  const t = useMessages(messages)
  return <JobLink to="/network/devices">{t.manage()}</JobLink>
}
