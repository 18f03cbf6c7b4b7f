import type { ReactNode } from 'react'
import { IpField } from '../../forms/fields/network-fields'
import { labelOf, type Options, SelectField } from '../../forms/fields/select-field'
import { NumberField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { RuleList } from '../../forms/rules/rule-list'
import { useCollection } from '../../forms/rules/use-collection'
import { messages as warnings } from '../../forms/warnings/messages/en'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { maskInTarget, staticRoutes } from './model'

// Offered only if the router lists no interfaces of its own.
const INTERFACES: Options = [
  ['lan', 'LAN'],
  ['wan', 'WAN'],
]

/** The static routes, over the interfaces that the router offers. */
export function StaticRouteSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const warning = useMessages(warnings)
  const terminals = useNeighbours()
  return (
    <RuleList
      {...props}
      list={useCollection(staticRoutes)}
      title={t.title()}
      description={t.description()}
      describe={(route) => route.target}
      nameColumn={t.target()}
      columns={[
        [t.interface(), (route) => labelOf(INTERFACES, route.interface)],
        [t.target(), (route) => route.target],
        [label.netmask(), (route) => route.netmask],
        [label.gateway(), (route) => route.gateway],
        [t.metric(), (route) => route.metric],
      ]}
    >
      {(form) => (
        <>
          <SelectField {...form.field('interface')} label={t.interface()} options={INTERFACES} />
          <IpField
            {...form.field('target')}
            label={t.target()}
            onChange={(target) => form.set({ target, netmask: maskInTarget(target) ?? form.draft.netmask })}
            explain={{
              divertsLan: warning.divertsLan(),
              hostBits: ({ network }) => t.hostBits({ network: `${network}` }),
            }}
          />
          <IpField
            {...form.field('netmask')}
            {...(maskInTarget(form.draft.target) && { disabled: true })}
            label={label.netmask()}
          />
          <IpField
            {...form.field('gateway')}
            label={label.gateway()}
            placeholder={label.none()}
            terminals={terminals}
          />
          <NumberField {...form.field('metric')} label={t.metric()} />
        </>
      )}
    </RuleList>
  )
}
