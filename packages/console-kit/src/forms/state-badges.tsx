import type { ReactNode } from 'react'
import { useMessages } from '../i18n/use-messages'
import { Badge } from '../ui/badge'
import { messages } from './labels/messages/en'

/** Whether a link is up. It says nothing while that is unknown. */
export function ConnectionBadge({ connected }: { connected?: boolean }): ReactNode {
  const t = useMessages(messages)
  return (
    connected !== undefined && <Badge tone={connected && 'good'}>{connected ? t.connected() : t.disconnected()}</Badge>
  )
}

/** Whether something is switched on. It says nothing before that has been read. */
export function EnabledBadge({ value }: { value?: { enabled?: boolean } }): ReactNode {
  const t = useMessages(messages)
  return value && <Badge tone={value.enabled && 'good'}>{value.enabled ? t.on() : t.off()}</Badge>
}
