import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { lanStatus, modemLinks, wanStatus } from '../../model/interfaces'
import { Facts } from '../../ui/facts'
import { messages as dashboard } from '../dashboard/messages/en'

/** The IPv6 addresses of each interface. */
export function Ipv6StatusCard(): ReactNode {
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const wan = useResource(wanStatus)
  const lan = useResource(lanStatus).value
  const modems = useResource(useHost().features?.cellular !== false && modemLinks).value
  return (
    <OptionalCard state={wan} title={label.status()}>
      {({ ipv6Addresses }) => (
        <Facts
          items={[
            ['WAN', ipv6Addresses?.join('\n') || label.disconnected()],
            [home.cellular(), modems?.flatMap((modem) => modem.ipv6Addresses ?? []).join('\n')],
            ['LAN', lan?.ipv6Addresses?.join('\n')],
          ]}
        />
      )}
    </OptionalCard>
  )
}
