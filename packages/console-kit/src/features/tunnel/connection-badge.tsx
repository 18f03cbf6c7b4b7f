import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { Reading } from '../../model/resource'
import type { TunnelStatus } from '../../model/tunnel'
import { Badge } from '../../ui/badge'

/** Whether a tunnel is up. It shows nothing while that is not known. */
export function ConnectionBadge({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const label = useMessages(labels)
  const { value, error } = useResource(status)
  const connected = value?.connected
  return (
    !error &&
    connected !== undefined && (
      <Badge tone={connected && 'good'}>{connected ? label.connected() : label.disconnected()}</Badge>
    )
  )
}
