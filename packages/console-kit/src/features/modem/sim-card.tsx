import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { Note } from '../../ui/layout'
import { messages as dashboard } from '../dashboard/messages/en'
import { maskedFact } from '../modem-signal/identifier'
import { messages } from './messages/en'
import type { ModemDetails } from './model'
import { PinForm } from './pin-form'
import { SlotButtons } from './slot-buttons'

export function SimCard({ modem }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const { simLock, triesLeft } = modem
  return (
    <Card title="SIM">
      <Facts
        items={[
          [t.slot(), modem.slot],
          maskedFact(t.phoneNumber(), modem.phoneNumber),
          maskedFact(home.simNumber(), modem.simNumber),
          ['PIN', simLock && (simLock === 'off' ? label.off() : label.on())],
          [t.triesLeft({ code: simLock === 'puk' ? 'PUK' : 'PIN' }), simLock && (triesLeft ?? label.unknown())],
        ]}
      />
      {simLock && triesLeft !== 0 && <PinForm modem={modem} />}
      <SlotButtons modem={modem} />
      {!modem.slots && modem.state !== 'absent' && <Note>{t.statusOnly()}</Note>}
    </Card>
  )
}
