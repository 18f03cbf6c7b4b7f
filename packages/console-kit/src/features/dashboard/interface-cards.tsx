import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { type ResourceResult, useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { type Addressing, lanAddressing, radio2, radio5, type WifiBand, wanAddressing } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { AirBadge } from './air-badge'
import { messages } from './messages/en'
import { ModemFacts } from './modem-facts'
import { useUplink } from './uplink'

// A router that lacks an interface has no card for it.

interface WiredCardProps {
  title: string
  state: ResourceResult<Addressing>
  address?: string
}

function WiredCard({ title, state, address }: WiredCardProps): ReactNode {
  const label = useMessages(labels)
  return (
    <OptionalCard
      state={state}
      title={title}
      actions={<ConnectionBadge connected={unlessFailing(state, state.value && !!address)} />}
    >
      {({ netmask, gateway, dnsServers, mac }) => (
        <Facts
          items={[
            [label.ip(), address ?? '–'],
            [label.netmask(), address && netmask],
            [label.gateway(), address && gateway],
            ['DNS', address && dnsServers?.join('\n')],
            [label.mac(), mac],
          ]}
        />
      )}
    </OptionalCard>
  )
}

export function WanCard(): ReactNode {
  return <WiredCard title="WAN" state={useResource(wanAddressing)} address={useUplink().wanAddress} />
}

export function LanCard(): ReactNode {
  const lan = useResource(lanAddressing)
  return <WiredCard title="LAN" state={lan} address={lan.value?.address} />
}

export function CellularCards(): ReactNode {
  const t = useMessages(messages)
  return useUplink().modems.map((modem, index) => (
    <Card key={modem.imei ?? index} title={t.cellular()} actions={<ConnectionBadge connected={modem.connected} />}>
      <ModemFacts modem={modem} />
    </Card>
  ))
}

export function WifiCard({ band }: { band: WifiBand }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const { features } = useHost()
  const [gigahertz, isFitted, radio] = band === '5g' ? [5, features?.wifi5, radio5] : [2.4, features?.wifi2, radio2]
  const title = t.wifi({ band: gigahertz.toLocaleString(useLocale()) })
  const state = useResource(isFitted !== false && radio)
  return (
    (state.value ?? state.error) && (
      <OptionalCard state={state} title={title} actions={<AirBadge value={state.value} />}>
        {({ ssid, channel, mac }) => (
          <Facts
            items={[
              ['SSID', ssid],
              [label.channel(), channel === 0 ? label.auto() : channel],
              [label.mac(), mac],
            ]}
          />
        )}
      </OptionalCard>
    )
  )
}
