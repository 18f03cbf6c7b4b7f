import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { ChannelChart } from './channel-chart'
import { messages } from './messages/en'
import { NetworkScan } from './network-scan'

/** The networks around the router, as a picture over the channels and as a table. */
export function SiteSurvey(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  return (
    <Card {...props} title={t.title()} description={t.description()}>
      <NetworkScan summary={(networks, band) => <ChannelChart networks={networks} band={band} />} />
    </Card>
  )
}
