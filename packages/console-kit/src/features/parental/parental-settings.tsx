import type { ReactNode } from 'react'
import { MacField } from '../../forms/fields/network-fields'
import { TimeField, WeekdaysField } from '../../forms/fields/schedule-fields'
import { TextField } from '../../forms/fields/text-field'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { RuleList } from '../../forms/rules/rule-list'
import { useCollection } from '../../forms/rules/use-collection'
import { useNeighbours } from '../../hooks/use-neighbours'
import { MAY_SUSPEND_RULES } from '../../host/abilities'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { weekdayNames } from '../../model/schedule'
import { withName } from '../../model/terminal-names'
import type { StyleProps } from '../../ui/class-names'
import { messages as forwardMessages } from '../port-forwards/messages/en'
import { messages } from './messages/en'
import { type ParentalRule, parentalRules, parentalSwitch, runsOvernight } from './model'

type Rule = Partial<ParentalRule>

/** The periods in which chosen terminals have no internet. */
export function ParentalSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const forwards = useMessages(forwardMessages)
  const days = weekdayNames(useLocale())
  const terminals = useNeighbours()
  const nameOf = (rule: Rule) => terminals?.find(({ mac }) => mac === rule.mac)?.name
  const endOf = (rule: Pick<Rule, 'startTime' | 'endTime'>) =>
    runsOvernight(rule) ? `${rule.endTime} (${t.overnight()})` : rule.endTime
  function daysOf(rule: Rule) {
    const names = days.flatMap(([day, name]) => (rule.weekdays?.includes(day) ? name : []))
    return names.length < days.length ? names.join(', ') : t.everyDay()
  }
  return (
    <RuleList
      {...props}
      title={t.title()}
      description={t.description()}
      intro={MAY_SUSPEND_RULES && <InstantSwitch settings={parentalSwitch} label={t.inForce()} />}
      list={useCollection(parentalRules)}
      describe={(rule) => rule.description || `${nameOf(rule) ?? rule.mac ?? ''} ${rule.startTime ?? ''}`}
      columns={[
        [label.mac(), (rule) => rule.mac && withName(terminals, rule.mac)],
        [t.start(), (rule) => rule.startTime],
        [t.end(), endOf],
        [t.weekdays(), daysOf],
        [t.note(), (rule) => rule.description],
      ]}
    >
      {(form) => (
        <>
          <MacField {...form.field('mac')} label={label.mac()} terminals={terminals} />
          <TimeField {...form.field('startTime')} label={t.start()} />
          <TimeField
            {...form.field('endTime')}
            label={t.end()}
            hint={runsOvernight(form.draft) && endOf(form.draft)}
            explain={{ sameTime: t.sameTime() }}
          />
          <WeekdaysField {...form.field('weekdays')} label={t.weekdays()} />
          <TextField {...form.field('description')} label={t.note()} explain={{ quote: forwards.quote() }} />
        </>
      )}
    </RuleList>
  )
}
