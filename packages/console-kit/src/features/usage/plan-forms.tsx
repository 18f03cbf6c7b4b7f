import type { ReactNode } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import { Columns } from '../../ui/layout'
import { useUplinkName } from '../dashboard/use-uplink-name'
import { messages } from './messages/en'
import { GIGABYTE, type UsageCounts, type UsagePlan, usageCorrection, usagePlan } from './model'

/** The plan, and the correction of its count. */
export function PlanForms({ period, uplinkKinds = {} }: UsageCounts): ReactNode {
  const t = useMessages(messages)
  const nameOf = useUplinkName()
  const plan = useSettings(usagePlan)
  const correction = useSettings(usageCorrection)
  const inGigabytes = { suffix: 'GB', explain: { gigabytes: t.gigabytes() }, input: { inputMode: 'decimal' as const } }

  const askIfUsedUp = ({ cutOff, allowanceGigabytes }: Partial<UsagePlan>, usedBytes = 0) =>
    cutOff &&
    !period?.isCutOff &&
    usedBytes >= Number(allowanceGigabytes) * GIGABYTE && { action: t.cutOffNow(), text: t.usedUp() }

  return (
    <Columns>
      <SettingsForm form={plan} title={t.plan()} confirm={(next) => askIfUsedUp(next, period?.usedBytes)}>
        <SelectField
          {...plan.field('uplink')}
          label={t.uplink()}
          options={Object.entries(uplinkKinds).map(([name, kind]) => [name, nameOf(name, kind)])}
        />
        <NumberField {...plan.field('startDay')} label={t.startDay()} />
        <TextField {...plan.field('allowanceGigabytes')} {...inGigabytes} label={t.allowance()} placeholder="∞" />
        <SwitchField {...plan.field('cutOff')} label={t.cutOff()} />
      </SettingsForm>
      <SettingsForm
        form={correction}
        title={t.correction()}
        description={t.correctionHint()}
        confirm={({ usedGigabytes }) => askIfUsedUp({ ...plan.stored }, Number(usedGigabytes) * GIGABYTE)}
      >
        <TextField {...correction.field('usedGigabytes')} {...inGigabytes} label={t.used()} />
      </SettingsForm>
    </Columns>
  )
}
