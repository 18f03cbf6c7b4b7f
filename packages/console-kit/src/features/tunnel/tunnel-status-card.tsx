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

/** A tunnel's address, traffic and running time. While it is down, its badge says all that there is. */
export function TunnelStatusCard({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const state = useResource(status)
  const bytes = (arrow: string, count?: number) => (count === undefined ? '' : `${arrow} ${formatBytes(count, locale)}`)
  if (state.value?.connected === false) return null
  return (
    <OptionalCard state={state} title={label.status()}>
      {({ address, receivedBytes, sentBytes, uptimeSeconds }) => (
        <DataTable
          label={label.status()}
          rows={[{}]}
          columns={[
            [label.ip(), () => address],
            [t.received(), () => bytes('↓', receivedBytes)],
            [t.sent(), () => bytes('↑', sentBytes)],
            [t.uptime(), () => (uptimeSeconds === undefined ? '' : formatDuration(uptimeSeconds, locale))],
          ]}
        />
      )}
    </OptionalCard>
  )
}
