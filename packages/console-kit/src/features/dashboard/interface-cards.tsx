import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { type ResourceResult, useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { type Addressing, lanAddressing, type RadioStatus, radio2, radio5, wanAddressing } from '../../model/interfaces'
import { Badge } from '../../ui/badge'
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

  const connection = (up: unknown) => (
    <Badge tone={!!up && 'good'}>{up ? label.connected() : label.disconnected()}</Badge>
  )

  const wired = (title: string, state: ResourceResult<Addressing>, address: string | undefined) =>
    state.error?.kind !== 'unsupported' && (
      <Card title={title} actions={state.value && connection(address)}>
        <Loaded state={state}>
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
        </Loaded>
      </Card>
    )

  const radio = (gigahertz: number, state: ResourceResult<RadioStatus>) =>
    (state.value ?? (state.error && state.error.kind !== 'unsupported')) && (
      <Card
        title={t.wifi({ band: gigahertz.toLocaleString(locale) })}
        actions={
          state.value && (
            <Badge tone={state.value.enabled && 'good'}>{state.value.enabled ? label.on() : label.off()}</Badge>
          )
        }
      >
        <Loaded state={state}>
          {({ ssid, channel, mac }) => (
            <Facts
              items={[
                ['SSID', ssid],
                [label.channel(), channel === 0 ? label.auto() : channel],
                [label.mac(), mac],
              ]}
            />
          )}
        </Loaded>
      </Card>
    )

  return (
    <Columns>
      {wired('WAN', wan, uplink.wanAddress)}
      {uplink.modems.map((modem, index) => (
        <Card key={modem.imei ?? index} title={t.cellular()} actions={connection(modem.link?.address)}>
          <ModemFacts modem={modem} />
        </Card>
      ))}
      {wired('LAN', lan, lan.value?.address)}
      {radio(2.4, wifi2)}
      {radio(5, wifi5)}
    </Columns>
  )
}
