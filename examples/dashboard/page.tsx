import {
  Card,
  Columns,
  type Device,
  DeviceProvider,
  DeviceStatus,
  KitProvider,
  SignInGate,
  useTraffic,
  WifiSettings,
} from '@router/console-kit'
import { TrafficChart } from '@router/console-kit/chart'
import { createTheme } from '@router/console-kit/theme'
import type { ReactNode } from 'react'
import { UplinkCard } from './uplink-card'

const theme = createTheme({ colors: { accent: '#6d28d9' }, radius: 6 })

function Traffic(): ReactNode {
  return (
    <Card title="Traffic">
      <TrafficChart samples={useTraffic()} />
    </Card>
  )
}

export function Page({ device }: { device: Device }): ReactNode {
  return (
    <KitProvider theme={theme}>
      <DeviceProvider device={device}>
        <h1>Shop router</h1>
        <SignInGate>
          <DeviceStatus />
          <Columns>
            <Traffic />
            <UplinkCard />
          </Columns>
          <WifiSettings band="5g" fields={{ country: 'locked', macFilter: 'hidden' }} />
        </SignInGate>
      </DeviceProvider>
    </KitProvider>
  )
}
