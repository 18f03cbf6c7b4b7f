import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import type { InterfaceStatus } from '../../model/interfaces'
import { Badge } from '../../ui/badge'

/** Whether an uplink has an address. It says nothing while that is unknown. */
export function ConnectionBadge({ link }: { link?: InterfaceStatus }): ReactNode {
  const label = useMessages(labels)
  return link && (link.address ? <Badge tone="good">{label.connected()}</Badge> : <Badge>{label.disconnected()}</Badge>)
}
