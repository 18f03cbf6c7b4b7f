import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { type ResourceResult, useResource } from '../../hooks/use-resource'
import { HAS_MODEM_PAGE } from '../../host/brand-options'
import { type LinkProps, useHost } from '../../host/host'
import { ScreenLink } from '../../host/screen-link'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { type Addressing, lanAddressing, radio2, radio5, type WifiBand, wanAddressing } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { GradeLink } from '../modem-signal/grade'
import { AirBadge } from './air-badge'
import { messages } from './messages/en'
import { ModemFacts } from './modem-facts'
import { useUplink } from './uplink'

// A router that lacks an interface has no card for it.

// They rarely change, and Home is often left open.
const ADDRESS_POLL_MS = 60_000

/** A card's state, and the way to its screen. */
function Actions({ to, children }: LinkProps): ReactNode {
  const t = useMessages(messages)
  return (
    <>
      {children}
      <ScreenLink to={to}>{t.settings()}</ScreenLink>
    </>
  )
}

interface WiredCardProps {
  title: string
  route: string
  state: ResourceResult<Addressing>
  address?: string
}

function WiredCard({ title, route, state, address }: WiredCardProps): ReactNode {
  const label = useMessages(labels)
  return (
    <OptionalCard
      state={state}
      title={title}
      actions={
        <Actions to={route}>
          <ConnectionBadge connected={unlessFailing(state, state.value && !!address)} />
        </Actions>
      }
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
  return (
    <WiredCard
      title="WAN"
      route="/network/wan"
      state={useResource(wanAddressing, ADDRESS_POLL_MS)}
      address={useUplink().wanAddress}
    />
  )
}

export function LanCard(): ReactNode {
  const lan = useResource(lanAddressing, ADDRESS_POLL_MS)
  return <WiredCard title="LAN" route="/network/lan" state={lan} address={lan.value?.address} />
}

export function CellularCards(): ReactNode {
  const t = useMessages(messages)
  return useUplink().modems.map((modem, index, all) => (
    <Card
      key={modem.imei ?? index}
      title={HAS_MODEM_PAGE && all[1] ? `${t.cellular()} ${index + 1}` : t.cellular()}
      actions={
        <Actions to={HAS_MODEM_PAGE ? `/network/net_type?modem=${index + 1}` : '/network/net_type'}>
          <ConnectionBadge connected={modem.connected} />
        </Actions>
      }
    >
      {HAS_MODEM_PAGE ? (
        <>
          <GradeLink index={index} />
          <ModemFacts modem={modem} />
        </>
      ) : (
        <ModemFacts modem={modem} />
      )}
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
      <OptionalCard
        state={state}
        title={title}
        actions={
          <Actions to={`/wifi/${band}`}>
            <AirBadge value={state.value} />
          </Actions>
        }
      >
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
