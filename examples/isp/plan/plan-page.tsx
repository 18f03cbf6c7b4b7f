import { NumberField, SettingsForm, Stack, SwitchField, useMessages, useSettings } from '@router/console-kit'
import type { ReactNode } from 'react'
import { messages } from './messages'
import { usageAlert } from './model'
import { PlanCard } from './plan-card'

/** The tariff, and its usage alert. */
export function PlanPage(): ReactNode {
  const t = useMessages(messages)
  const form = useSettings(usageAlert)
  return (
    <Stack>
      <PlanCard />
      <SettingsForm form={form} title={t.alert()} description={t.alertDescription()}>
        <SwitchField {...form.field('enabled')} label={t.alertEnabled()} />
        <NumberField {...form.field('percent')} label={t.alertPercent()} unit="%" />
      </SettingsForm>
    </Stack>
  )
}
