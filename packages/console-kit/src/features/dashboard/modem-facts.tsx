import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { HAS_MODEM_PAGE } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Facts } from '../../ui/facts'
import { maskedFact } from '../modem-signal/identifier'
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
        // No network knows a modem by its MAC.
        [label.mac(), !HAS_MODEM_PAGE && modem.link?.mac],
        HAS_MODEM_PAGE ? maskedFact(t.simNumber(), modem.simNumber) : [t.simNumber(), modem.simNumber],
        [t.model(), modem.model],
        HAS_MODEM_PAGE ? maskedFact('IMEI', modem.imei) : ['IMEI', modem.imei],
      ]}
    />
  )
}
