import type { ReactNode } from 'react'
import { IpField } from '../../forms/fields/network-fields'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { RuleList } from '../../forms/rules/rule-list'
import { useCollection } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { ExclusiveSwitch } from './exclusive-switch'
import { messages } from './messages/en'
import { qosRules, qosSwitch } from './model'

const UNIT = 'KB/s'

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
        [`${t.upload()} (${UNIT})`, (rule) => rule.uploadKilobytesPerSecond],
        [`${t.download()} (${UNIT})`, (rule) => rule.downloadKilobytesPerSecond],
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
