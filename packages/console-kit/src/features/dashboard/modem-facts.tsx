import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { Facts } from '../../ui/facts'
import { SignalBars } from '../signal/signal-bars'
import { messages } from './messages/en'
import type { Modem } from './uplink'

export function ModemFacts({ modem }: { modem: Modem }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  return (
    <Facts
      items={[
        [t.operator(), [modem.operator, modem.technology].filter(Boolean).join(' · ')],
        [label.signal(), <SignalBars key="signal" dbm={modem.signal} />],
        [label.ip(), modem.link?.address],
        [label.mac(), modem.link?.mac],
        [t.simNumber(), modem.simNumber],
        [t.model(), modem.model],
        ['IMEI', modem.imei],
      ]}
    />
  )
}
