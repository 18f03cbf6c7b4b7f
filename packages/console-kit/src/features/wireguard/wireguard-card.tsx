import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { VpnStatusLine } from '../vpn-status/vpn-status-line'
import { wireguardStatus } from './model'

/** Home's line on whether traffic goes through the tunnel. Without a profile, it shows nothing. */
export function WireguardCard(props: StyleProps): ReactNode {
  const label = useMessages(labels)
  const { value, error } = useResource(wireguardStatus)
  return (
    value?.state && (
      <Card {...props}>
        <VpnStatusLine state={error ? undefined : value.state} name={value.profile}>
          <ScreenLink to="/service/wireguard">{label.details()}</ScreenLink>
        </VpnStatusLine>
      </Card>
    )
  )
}
