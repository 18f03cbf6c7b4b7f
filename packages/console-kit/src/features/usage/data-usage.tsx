import { type ReactNode, useState } from 'react'
import { ActionButton } from '../../forms/action-button'
import { ChoiceField } from '../../forms/fields/choice-field'
import { Loaded } from '../../forms/loaded'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { MAY_KEEP_FLOW_HISTORY } from '../../host/abilities'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Facts } from '../../ui/facts'
import { Note, Stack } from '../../ui/layout'
import { Meter } from '../../ui/meter'
import { messages as flowMessages } from '../flow/messages/en'
import { messages } from './messages/en'
import { recountUsage, type UsageCounts, type UsagePeriod, usageCounts } from './model'
import { PlanForms } from './plan-forms'
import { UsageBars } from './usage-bars'
import { dayFormat, PeriodNotice } from './usage-warning'

type Span = 'hours' | 'days' | 'periods'

function PeriodCard({ period }: { period: UsagePeriod }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const { usedBytes, allowanceBytes, forecastBytes } = period
  const days = [Date.parse(period.start), Date.parse(period.nextStart) - 1].map(dayFormat(locale).format).join(' – ')
  return (
    <Card title={`${t.period()}: ${days}`}>
      <PeriodNotice period={period} />
      {allowanceBytes && <Meter label={t.used()} percent={(100 * usedBytes) / allowanceBytes} />}
      <Facts
        items={[
          [t.used(), formatBytes(usedBytes, locale)],
          [t.allowance(), allowanceBytes && formatBytes(allowanceBytes, locale)],
          [t.forecast(), forecastBytes && formatBytes(forecastBytes, locale)],
        ]}
      />
    </Card>
  )
}

function HistoryCard({ counts, actions }: { counts: UsageCounts; actions: ReactNode }): ReactNode {
  const t = useMessages(messages)
  const [span, setSpan] = useState<Span>('days')
  const names = { hours: t.hour(), days: t.day(), periods: t.period() }
  const rows = counts[span]
  return (
    <Card title={t.title()} actions={actions}>
      {counts.hours && <ChoiceField label={t.per()} value={span} options={Object.entries(names)} onChange={setSpan} />}
      {rows?.length ? <UsageBars rows={rows} /> : <Note>{t.empty()}</Note>}
    </Card>
  )
}

/** Data use as bars and, where the router has one, the data plan with its forecast and cut-off. */
export function DataUsage(props: StyleProps): ReactNode {
  const flow = useMessages(flowMessages)
  const device = useDevice()
  const state = useResource(usageCounts)
  const recount = MAY_KEEP_FLOW_HISTORY && !state.value?.period && (
    <ActionButton resource={recountUsage} harmless run={() => device.run(recountUsage, undefined).then(state.refresh)}>
      {flow.refresh()}
    </ActionButton>
  )
  return (
    <Stack {...props}>
      <Loaded state={state}>
        {(counts) => (
          <>
            {counts.period && <PeriodCard period={counts.period} />}
            <HistoryCard counts={counts} actions={recount} />
            {counts.period && <PlanForms {...counts} />}
          </>
        )}
      </Loaded>
    </Stack>
  )
}
