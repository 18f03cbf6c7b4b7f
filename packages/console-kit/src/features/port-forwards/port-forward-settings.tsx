import type { ReactNode } from 'react'
import { IpField, PortField } from '../../forms/fields/network-fields'
import { labelOf, type Options, SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { RuleList } from '../../forms/rules/rule-list'
import { useCollection } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { Problem } from '../../model/problem'
import type { StyleProps } from '../../ui/class-names'
import { PrivateUplinkWarning } from '../private-uplink/private-uplink-warning'
import { messages } from './messages/en'
import { portForwards } from './model'

const PROTOCOLS: Options = [
  ['tcp+udp', 'TCP+UDP'],
  ['tcp', 'TCP'],
  ['udp', 'UDP'],
]

const ZONES: Options = [
  ['wan', 'WAN'],
  ['lan', 'LAN'],
]

const inZone = (zone?: string, place = ''): string => `${labelOf(ZONES, zone)} ${place}`

/** The rules that open a terminal's ports to the internet. */
export function PortForwardSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const terminals = useNeighbours()
  const overlap = ({ name }: Problem) => t.overlap({ name: `${name}` })
  return (
    <RuleList
      {...props}
      title={t.title()}
      description={t.description()}
      intro={<PrivateUplinkWarning />}
      list={useCollection(portForwards)}
      describe={(rule) => rule.name || rule.externalPort}
      failure={({ problems }) => (problems?.externalPort?.code === 'overlap' ? overlap(problems.externalPort) : '')}
      columns={[
        [t.name(), (rule) => rule.name],
        [label.protocol(), (rule) => labelOf(PROTOCOLS, rule.protocol)],
        [t.externalPort(), (rule) => inZone(rule.externalZone, rule.externalPort || label.any())],
        [t.internalAddress(), (rule) => inZone(rule.internalZone, rule.internalAddress)],
        [t.internalPort(), (rule) => rule.internalPort || rule.externalPort],
      ]}
    >
      {(form) => (
        <>
          <SwitchField {...form.field('enabled')} label={label.enable()} />
          <TextField {...form.field('name')} label={t.name()} explain={{ quote: t.quote() }} />
          <SelectField {...form.field('protocol')} label={label.protocol()} options={PROTOCOLS} />
          <SelectField {...form.field('externalZone')} label={t.externalZone()} options={ZONES} />
          <PortField
            {...form.field('externalPort')}
            label={t.externalPort()}
            hint={t.portHint()}
            explain={{ overlap }}
          />
          <SelectField {...form.field('internalZone')} label={t.internalZone()} options={ZONES} />
          <IpField {...form.field('internalAddress')} label={t.internalAddress()} terminals={terminals} />
          <PortField
            {...form.field('internalPort')}
            explain={{ rangeLength: t.rangeLength() }}
            label={t.internalPort()}
            placeholder={form.draft.externalPort}
          />
        </>
      )}
    </RuleList>
  )
}
