import type { ComponentType, ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useTraffic } from '../../hooks/use-traffic'
import { type ChartProps, useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { wanStatus } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { LightChart } from '../traffic/light-chart'
import { messages } from '../traffic/messages/en'

/** How fast? A router without a WAN has no such card. */
export function TrafficCard({ chart }: { chart?: ComponentType<ChartProps> }): ReactNode {
  const t = useMessages(messages)
  const host = useHost()
  const Chart = chart ?? host.Chart ?? LightChart
  const wan = useResource(wanStatus)
  const samples = useTraffic()
  return (
    wan.error?.kind !== 'unsupported' && (
      <Card title={t.title()}>
        <Loaded state={wan.error ? wan : { value: {} }}>{() => <Chart samples={samples} />}</Loaded>
      </Card>
    )
  )
}
