import type { ReactNode } from 'react'
import { IpField } from '../../forms/fields/network-fields'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { RuleList } from '../../forms/rules/rule-list'
import { useCollection } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { Row } from '../../model/resource'
import type { StyleProps } from '../../ui/class-names'
import type { Column } from '../../ui/table/column'
import { ExclusiveSwitch } from './exclusive-switch'
import { messages } from './messages/en'
import { type QosRule, qosRules, qosSwitch } from './model'

const UNIT = 'KB/s'

// A narrow table has no headings, so each cell has its direction and unit.
const limitColumn = (
  title: string,
  arrow: string,
  key: `${'up' | 'down'}loadKilobytesPerSecond`,
): Column<Row<QosRule>> => [
  title,
  (rule) => rule[key],
  (rule) => rule[key] && `${arrow}\u00a0${rule[key]}\u00a0${UNIT}`,
]

/** Speed limits for addresses and ranges, and their switch, which cannot go on beside NAT acceleration. */
export function QosSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const terminals = useNeighbours()
  return (
    <RuleList
      {...props}
      list={useCollection(qosRules)}
      title={t.title()}
      description={t.description()}
      intro={<ExclusiveSwitch settings={qosSwitch} otherRoute="/network/nat" otherTitle={t.nat()} />}
      describe={(rule) => rule.target}
      columns={[
        [t.target(), (rule) => rule.target],
        limitColumn(t.upload(), '↑', 'uploadKilobytesPerSecond'),
        limitColumn(t.download(), '↓', 'downloadKilobytesPerSecond'),
        [t.note(), (rule) => rule.description],
      ]}
    >
      {(form) => (
        <>
          <IpField {...form.field('target')} label={t.target()} placeholder="192.168.1.10-20" terminals={terminals} />
          <NumberField {...form.field('uploadKilobytesPerSecond')} label={t.upload()} unit={UNIT} />
          <NumberField {...form.field('downloadKilobytesPerSecond')} label={t.download()} unit={UNIT} />
          <TextField {...form.field('description')} label={t.note()} />
        </>
      )}
    </RuleList>
  )
}
