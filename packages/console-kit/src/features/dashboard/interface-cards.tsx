import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { ConnectionBadge, EnabledBadge, unlessFailing } from '../../forms/state-badges'
import { type ResourceResult, useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { type Addressing, lanAddressing, type RadioStatus, radio2, radio5, wanAddressing } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { Columns } from '../../ui/layout'
import { messages } from './messages/en'
import { ModemFacts } from './modem-facts'
import type { Uplink } from './uplink'

/** One card per interface that the router has. */
export function InterfaceCards({ uplink }: { uplink: Uplink }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const { features } = useHost()
  const wan = useResource(wanAddressing)
  const lan = useResource(lanAddressing)
  const wifi2 = useResource(features?.wifi2 !== false && radio2)
  const wifi5 = useResource(features?.wifi5 !== false && radio5)

  const wired = (title: string, state: ResourceResult<Addressing>, address: string | undefined) => (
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

  const radio = (gigahertz: number, state: ResourceResult<RadioStatus>) =>
    (state.value ?? state.error) && (
      <OptionalCard
        state={state}
        title={t.wifi({ band: gigahertz.toLocaleString(locale) })}
        actions={<EnabledBadge value={state.value} />}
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

  return (
    <Columns>
      {wired('WAN', wan, uplink.wanAddress)}
      {uplink.modems.map((modem, index) => (
        <Card key={modem.imei ?? index} title={t.cellular()} actions={<ConnectionBadge connected={modem.connected} />}>
          <ModemFacts modem={modem} />
        </Card>
      ))}
      {wired('LAN', lan, lan.value?.address)}
      {radio(2.4, wifi2)}
      {radio(5, wifi5)}
    </Columns>
  )
}
