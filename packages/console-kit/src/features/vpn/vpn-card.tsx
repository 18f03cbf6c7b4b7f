import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { VpnStatusLine } from '../vpn-status/vpn-status-line'
import { vpnTunnels } from './model'

/** Whether traffic goes through each OpenVPN, PPTP or L2TP tunnel that is switched on. Without one, there is no card. */
export function VpnCard(props: StyleProps): ReactNode {
  const { value = [], error } = useResource(vpnTunnels)
  return (
    value.length > 0 && (
      <Card {...props}>
        {value.map(({ name, state }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two tunnels may be of one kind
          <VpnStatusLine key={index} name={name} state={error ? undefined : state} />
        ))}
      </Card>
    )
  )
}
