import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { messages } from './messages/en'
import { terminals } from './model'

function BlockedBadge({ mac }: { mac?: string }): ReactNode {
  const t = useMessages(messages)
  const isBlocked = useResource(terminals, 0).value?.some((terminal) => terminal.mac === mac && terminal.blocked)
  return isBlocked && <Badge tone="danger">{t.blocked()}</Badge>
}

/** A terminal's MAC address, and whether it is blocked, for a list that is about something else. */
export const macCell = ({ mac }: { mac?: string }): ReactNode => (
  <>
    {mac} <BlockedBadge mac={mac} />
  </>
)
