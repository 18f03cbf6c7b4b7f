import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatDuration } from '../../model/format'
import type { Reading } from '../../model/resource'
import { DataTable } from '../../ui/data-table'
import { messages } from './messages/en'
import type { TunnelStatus } from './model'

/** A tunnel's address, traffic and running time. */
export function TunnelStatusCard({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const state = useResource(status)
  const bytes = (count?: number) => (count === undefined ? '' : formatBytes(count, locale))
  return (
    <OptionalCard state={state} title={label.status()}>
      {({ connected, address, receivedBytes, sentBytes, uptimeSeconds }) => (
        <DataTable
          label={label.status()}
          rows={connected === false ? [] : [{}]}
          empty={label.disconnected()}
          columns={[
            [label.ip(), () => address],
            [t.received(), () => bytes(receivedBytes)],
            [t.sent(), () => bytes(sentBytes)],
            [t.uptime(), () => (uptimeSeconds === undefined ? '' : formatDuration(uptimeSeconds, locale))],
          ]}
        />
      )}
    </OptionalCard>
  )
}
