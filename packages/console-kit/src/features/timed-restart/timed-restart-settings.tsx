import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { TimeField, WeekdaysField } from '../../forms/fields/schedule-fields'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from '../time/messages/en'
import { timedRestart } from './model'

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6]

/** Restarts the router daily, or on chosen weekdays. */
export function TimedRestartSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(timedRestart)
  const days = form.field('weekdays')
  // A router stores only the days. The boxes must stay in view while all seven are ticked.
  const [picking, setPicking] = useState(false)
  const [daysBeforeDaily, setDaysBeforeDaily] = useState<typeof days.value>()
  const isEveryDay = days.value?.length === EVERY_DAY.length
  const method = picking || !isEveryDay ? 'weekly' : 'daily'

  function choose(next: string) {
    const weekly = next === 'weekly'
    setPicking(weekly)
    if (!weekly) setDaysBeforeDaily(days.value)
    days.onChange((weekly && (daysBeforeDaily ?? days.stored)) || EVERY_DAY)
  }

  function tick(weekdays: number[]) {
    setPicking(true)
    days.onChange([...weekdays].sort())
  }

  return (
    <SettingsForm {...props} form={form} title={t.restart()} description={t.restartDescription()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <ChoiceField<string>
        label={t.method()}
        value={method}
        options={[
          ['daily', t.daily()],
          ['weekly', t.weekly()],
        ]}
        absent={days.absent}
        disabled={days.disabled}
        onChange={choose}
      />
      {method === 'weekly' && (
        <WeekdaysField
          {...days}
          label={t.weekdays()}
          hint={isEveryDay && `= ${t.daily()}`}
          onChange={(next) => tick(next as number[])}
        />
      )}
      <TimeField {...form.field('time')} label={t.time()} />
    </SettingsForm>
  )
}
