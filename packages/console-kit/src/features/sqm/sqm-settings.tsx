import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { StateBadge, unlessFailing } from '../../forms/state-badges'
import { useSettings } from '../../forms/use-settings'
import { messages as warnings } from '../../forms/warnings/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Notice } from '../../ui/notice'
import { messages as qosMessages } from '../qos/messages/en'
import { natAcceleration } from '../qos/model'
import { messages } from './messages/en'
import { smartQueue, smartQueueStatus } from './model'

const SPEED = { suffix: 'Mbit/s', input: { inputMode: 'decimal' } } as const

/** The line's two speeds, by which the router ends lag under load, and whether that is in force. */
export function SqmSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const qos = useMessages(qosMessages)
  const warning = useMessages(warnings)
  const form = useSettings(smartQueue)
  const status = useResource(!!form.stored?.enabled && smartQueueStatus)
  const isInForce = unlessFailing(status, status.value?.isInForce)
  const exclusion = useResource(natAcceleration).value?.enabled && (
    <>
      {t.excluded()} <ScreenLink to="/network/nat">{qos.nat()}</ScreenLink>
    </>
  )
  return (
    <SettingsForm
      {...props}
      form={form}
      title={t.title()}
      description={t.description()}
      actions={<StateBadge state={isInForce} on={label.on()} off={warning.notInForce()} />}
    >
      {isInForce === false && <Notice tone="warning">{t.notInForce()}</Notice>}
      <SwitchField
        {...form.field('enabled')}
        label={label.enable()}
        hint={exclusion}
        explain={{ excluded: t.excluded(), noUplink: t.noUplink() }}
      />
      <TextField {...form.field('downloadMegabitsPerSecond')} {...SPEED} label={qos.download()} />
      <TextField {...form.field('uploadMegabitsPerSecond')} {...SPEED} label={qos.upload()} />
    </SettingsForm>
  )
}
