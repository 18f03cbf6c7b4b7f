import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatDuration } from '../../model/format'
import type { Reading } from '../../model/resource'
import type { TunnelStatus } from '../../model/tunnel'
import { Card } from '../../ui/card'
import { DataTable } from '../../ui/data-table'
import { messages } from './messages/en'

/** A tunnel's address, traffic and running time. */
export function TunnelStatusCard({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const state = useResource(status)
  const bytes = (count?: number) => (count === undefined ? '' : formatBytes(count, locale))
  if (state.error?.kind === 'unsupported') return null
  return (
    <Card title={label.status()}>
      <Loaded state={state}>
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
      </Loaded>
    </Card>
  )
}
