import type { ReactNode } from 'react'
import { useCollection } from '../../forms/rules/use-collection'
import { useResource } from '../../hooks/use-resource'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { CurrentLeases } from './current-leases'
import { DhcpServerForm } from './dhcp-server-form'
import { dhcpLeases, staticLeases } from './model'
import { StaticLeases } from './static-leases'

/** The DHCP server with its static and current leases. A list that the router lacks is left out. */
export function DhcpSettings(props: StyleProps): ReactNode {
  const reserved = useCollection(staticLeases)
  const leases = useResource(dhcpLeases)
  return (
    <Stack {...props}>
      <DhcpServerForm lanAddress={reserved.related?.address} />
      {reserved.error?.kind !== 'unsupported' && <StaticLeases list={reserved} />}
      {leases.error?.kind !== 'unsupported' && <CurrentLeases leases={leases} reserved={reserved} />}
    </Stack>
  )
}
