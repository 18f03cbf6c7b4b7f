import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { Notice } from '../../ui/notice'
import { messages as dashboard } from '../dashboard/messages/en'
import { maskedFact } from '../modem-signal/identifier'
import { messages } from './messages/en'
import type { ModemDetails } from './model'

export function StatusCard({ modem }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const troubles = {
    absent: t.absent(),
    'no-sim': home.noSim(),
    locked: t.locked(),
    idle: t.idle(),
    searching: t.searching(),
    registered: '',
  }
  const trouble = modem.state && troubles[modem.state]
  const unknown = label.unknown()
  const roaming = modem.isRoaming ? t.isRoaming() : t.atHome()
  return (
    <Card title={label.status()}>
      {trouble && <Notice tone="warning">{trouble}</Notice>}
      <Facts
        items={[
          [home.operator(), modem.operator ?? unknown],
          [t.networkType(), modem.technology ?? unknown],
          [t.roaming(), modem.isRoaming === undefined ? unknown : roaming],
          [t.cell(), modem.cellId ?? unknown],
          [t.area(), modem.areaCode ?? unknown],
          [home.model(), modem.model],
          maskedFact('IMEI', modem.imei),
        ]}
      />
    </Card>
  )
}
