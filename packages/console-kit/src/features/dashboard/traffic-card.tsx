import type { ComponentType, ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useTraffic } from '../../hooks/use-traffic'
import { type ChartProps, useHost } from '../../host/host'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { wanStatus } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { LightChart } from '../traffic/light-chart'
import { messages } from '../traffic/messages/en'

/** How fast? A router without a WAN has no such card. */
export function TrafficCard({ chart }: { chart?: ComponentType<ChartProps> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const host = useHost()
  const Chart = chart ?? host.Chart ?? LightChart
  const wan = useResource(wanStatus)
  const samples = useTraffic()
  return (
    wan.error?.kind !== 'unsupported' && (
      <Card title={t.title()} actions={<ScreenLink to="/system/flow">{label.details()}</ScreenLink>}>
        <Loaded state={wan.error ? wan : { value: {} }}>{() => <Chart samples={samples} />}</Loaded>
      </Card>
    )
  )
}
