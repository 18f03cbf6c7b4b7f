import type { ReactNode } from 'react'
import { ScreenLink } from '../../host/screen-link'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBroadcast } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { Inline } from '../../ui/layout'
import { AirBadge } from '../dashboard/air-badge'
import { messages as dashboard } from '../dashboard/messages/en'
import { messages } from './messages/en'

/** Names the networks that a band's form does not show. */
export function OtherNetworks({ networks }: { networks?: readonly WifiBroadcast[] }): ReactNode {
  const t = useMessages(messages)
  const home = useMessages(dashboard)
  const locale = useLocale()
  return (
    !!networks?.length && (
      <Card
        title={t.otherWifi()}
        description={t.twinsFollow()}
        actions={<ScreenLink to="/wifi/networks">{home.settings()}</ScreenLink>}
      >
        {networks.map((network, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two radios may have the same name and band
          <Inline key={index}>
            <b>{network.ssid}</b>
            {network.gigahertz?.toLocaleString(locale)} GHz
            <AirBadge value={network} />
          </Inline>
        ))}
      </Card>
    )
  )
}
