import { type ReactNode, useMemo } from 'react'
import { IpField, PortField } from '../../forms/fields/network-fields'
import { labelOf, type Options, SelectField } from '../../forms/fields/select-field'
import { NumberField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { RuleList } from '../../forms/rules/rule-list'
import type { RowHandlers } from '../../forms/rules/use-collection'
import type { Review } from '../../forms/warnings/review'
import type { ResourceResult } from '../../hooks/use-resource'
import { MAY_HAVE_ANY_LAYOUT, MAY_NUMBER_RULES } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import type { Neighbour } from '../../model/neighbours'
import type { Row } from '../../model/resource'
import { type LayoutProps, Note } from '../../ui/layout'
import * as styles from './acl-settings.css'
import { ForeignRules } from './foreign-rules'
import { messages } from './messages/en'
import { type AclRule, aclRules } from './model'
import { inOrder } from './risks'
import { useRiskReview } from './use-risk-review'

/** What `AclTable` takes. Its children stand above the table. */
export interface AclTableProps
  extends LayoutProps,
    RowHandlers<AclRule>,
    Partial<Pick<ResourceResult<unknown>, 'omitted' | 'error' | 'refresh'>> {
  /** Without them, the table shows that it is loading, or its `error`. */
  rules?: readonly Row<AclRule>[]
  /** Offered as source addresses. */
  terminals?: readonly Neighbour[]
  /** The router undoes a rule that locks the owner out, and the question says so. */
  rollsBack?: boolean
  /** From `useCollection`. Without it, the table judges a change by its own rules alone. */
  review?: Review
}

// The table would break a long cell anywhere, even inside a number. This breaks only before the prefix or the port.
const unbroken = (side: string) => <span className={styles.unbroken}>{side.replace(/\/|:/g, '\u200b$&')}</span>

const isForeign = ({ readOnly, facts }: Row<AclRule>) => MAY_HAVE_ANY_LAYOUT && readOnly && facts

/**
 * Access control rules in order of priority, with add, edit, enable and delete.
 *
 * @example
 * <AclTable rules={rules} onAdd={add} onUpdate={(rule, changes) => save(rule.id, changes)} onRemove={(rule) => drop(rule.id)} />
 */
export function AclTable({ rollsBack, review, ...props }: AclTableProps): ReactNode {
  const ownReview = useRiskReview(props.rules, rollsBack)
  return <RulesTable {...props} review={review ?? ownReview} />
}

export function RulesTable({
  rules,
  terminals,
  className,
  children,
  ...list
}: Omit<AclTableProps, 'rollsBack'>): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const value = useMemo(() => rules && inOrder(rules).filter((rule) => !isForeign(rule)), [rules])
  const foreign = rules?.filter(isForeign) ?? []
  const actions: Options = [
    ['accept', t.accept()],
    ['reject', t.reject()],
    ['drop', t.drop()],
  ]
  const protocols: Options = [
    ['all', t.all()],
    ['tcp+udp', 'TCP+UDP'],
    ['tcp', 'TCP'],
    ['udp', 'UDP'],
  ]
  const directions: Options = [
    ['forward', t.forward()],
    ['input', t.input()],
  ]
  const hasPriority = MAY_NUMBER_RULES && !list.omitted?.includes('priority')
  const any = label.any()
  const side = (address?: string, port?: string) => (address || port ? `${address || any}:${port || any}` : any)
  const source = (rule: Row<AclRule>) => side(rule.sourceAddress, rule.sourcePort)
  const target = (rule: Row<AclRule>) => side(rule.targetAddress, rule.targetPort)
  const reach = ({ facts }: Row<AclRule>) =>
    facts && <Note>{facts.ipv6Mac ? `IPv6: ${facts.ipv6Mac}` : t.ipv4Only()}</Note>

  return (
    <RuleList
      className={className}
      title={t.title()}
      description={hasPriority ? t.description() : undefined}
      intro={children}
      outro={MAY_HAVE_ANY_LAYOUT && foreign.length > 0 && <ForeignRules rules={foreign} actions={actions} />}
      wide
      nameColumn={t.source()}
      empty={t.empty()}
      list={{ ...list, schema: aclRules, value }}
      describe={(rule) => `${source(rule)} → ${target(rule)}`}
      columns={[
        hasPriority && [t.priority(), (rule) => rule.priority],
        [
          t.source(),
          source,
          (rule) => (
            <>
              {unbroken(source(rule))}
              {MAY_HAVE_ANY_LAYOUT && reach(rule)}
            </>
          ),
        ],
        [t.target(), target, (rule) => unbroken(target(rule))],
        [t.action(), (rule) => labelOf(actions, rule.action)],
        [label.protocol(), (rule) => labelOf(protocols, rule.protocol)],
        [t.direction(), (rule) => labelOf(directions, rule.direction)],
      ]}
    >
      {(form) => (
        <>
          <SelectField {...form.field('action')} label={t.action()} options={actions} />
          <SelectField
            {...form.field('protocol')}
            label={label.protocol()}
            options={protocols}
            hint={form.draft.protocol === 'all' && t.dropsPorts()}
          />
          <IpField {...form.field('sourceAddress')} label={t.sourceAddress()} placeholder={any} terminals={terminals} />
          <PortField {...form.field('sourcePort')} label={t.sourcePort()} placeholder={any} />
          <IpField {...form.field('targetAddress')} label={t.targetAddress()} placeholder={any} terminals={terminals} />
          <PortField {...form.field('targetPort')} label={t.targetPort()} placeholder={any} />
          <SelectField
            {...form.field('direction')}
            label={t.direction()}
            options={directions}
            hint={t.directionHint()}
          />
          {MAY_NUMBER_RULES && <NumberField {...form.field('priority')} label={t.priority()} />}
        </>
      )}
    </RuleList>
  )
}
