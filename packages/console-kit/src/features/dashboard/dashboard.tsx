import type { ComponentType, ReactNode } from 'react'
import type { ChartProps } from '../../host/host'
import type { StyleProps } from '../../ui/class-names'
import { Columns, Stack } from '../../ui/layout'
import { DeviceStatus } from '../status/device-status'
import { ConnectionLine } from './connection-line'
import { CellularCards, LanCard, WanCard, WifiCard } from './interface-cards'
import { TrafficCard } from './traffic-card'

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
  return (
    <Stack className={className}>
      <ConnectionLine />
      <TrafficCard chart={chart} />
      <DeviceStatus />
      <Columns>
        <WanCard />
        <CellularCards />
        <LanCard />
        <WifiCard band="2.4g" />
        <WifiCard band="5g" />
      </Columns>
    </Stack>
  )
}
