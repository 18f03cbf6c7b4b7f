import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { NetworkList } from './list/network-list'
import { wifiActivity } from './model'
import { RadioList } from './radios/radio-list'

/** Every WiFi network and every radio of the router. */
export function WifiNetworkSettings(props: StyleProps): ReactNode {
  const { value, error } = useResource(wifiActivity)
  // An old state would say that a radio runs.
  const activity = error ? undefined : value
  return (
    <Stack {...props}>
      <NetworkList activity={activity} />
      <RadioList activity={activity} />
    </Stack>
  )
}
