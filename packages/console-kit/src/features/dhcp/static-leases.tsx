import type { ReactNode } from 'react'
import { IpField, MacField } from '../../forms/fields/network-fields'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { RuleList } from '../../forms/rules/rule-list'
import type { CollectionResult } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { MAY_RESERVE_NAMES } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import type { Addressing } from '../../model/interfaces'
import { macCell } from '../terminals/mac-cell'
import { messages } from './messages/en'
import type { StaticLease } from './model'

export function StaticLeases({ list }: { list: CollectionResult<StaticLease, Addressing> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const terminals = useNeighbours()
  return (
    <RuleList
      list={list}
      title={t.staticLeases()}
      description={t.staticDescription()}
      addLabel={t.add()}
      describe={(lease) => lease.name || lease.mac}
      columns={[
        [t.hostName(), (lease) => lease.name],
        [label.ip(), (lease) => lease.address],
        [label.mac(), (lease) => lease.mac, macCell],
      ]}
    >
      {(form) => (
        <>
          <TextField
            {...form.field('name')}
            label={t.hostName()}
            explain={{ terminalName: t.terminalName(), keyword: MAY_RESERVE_NAMES ? t.keyword() : '' }}
          />
          <MacField {...form.field('mac')} label={label.mac()} terminals={terminals} />
          <IpField
            {...form.field('address')}
            label={label.ip()}
            terminals={terminals}
            explain={{ routerAddress: t.routerAddress() }}
          />
        </>
      )}
    </RuleList>
  )
}
