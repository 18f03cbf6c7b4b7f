import type { ReactNode } from 'react'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { ProfileList } from './client/profile-list'
import { RoutingForm } from './client/routing-form'
import { ServerSettings } from './server/server-settings'

/** The router as a client of a VPN provider, and as a server for the owner's devices. */
export function WireguardSettings(props: StyleProps): ReactNode {
  return (
    <Stack {...props}>
      <ProfileList />
      <RoutingForm />
      <ServerSettings />
    </Stack>
  )
}
