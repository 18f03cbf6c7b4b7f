import type { ComponentType, ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useTraffic } from '../../hooks/use-traffic'
import { type ChartProps, useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { wanStatus } from '../../model/interfaces'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { DeviceStatus } from '../status/device-status'
import { LightChart } from '../traffic/light-chart'
import { messages } from '../traffic/messages/en'
import { ConnectionLine } from './connection-line'
import { InterfaceCards } from './interface-cards'
import { useUplink } from './uplink'

/** What `Dashboard` takes. */
export interface DashboardProps extends StyleProps {
  /** `LightChart`, the default, or `TrafficChart` from `@router/console-kit/chart`. */
  chart?: ComponentType<ChartProps>
}

/**
 * The Home screen: whether the router is online, how fast, how healthy, and each interface.
 *
 * @example
 * <DeviceProvider device={shop}><SignInGate><Dashboard /></SignInGate></DeviceProvider>
 */
export function Dashboard({ chart, className }: DashboardProps): ReactNode {
  const t = useMessages(messages)
  const host = useHost()
  const Chart = chart ?? host.Chart ?? LightChart
  const uplink = useUplink()
  const wan = useResource(wanStatus)
  const samples = useTraffic()
  return (
    <Stack className={className}>
      <ConnectionLine uplink={uplink} />
      {wan.error?.kind !== 'unsupported' && (
        <Card title={t.title()}>
          <Loaded state={wan.error ? wan : { value: {} }}>{() => <Chart samples={samples} />}</Loaded>
        </Card>
      )}
      <DeviceStatus />
      <InterfaceCards uplink={uplink} />
    </Stack>
  )
}
