import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { fixedTtl } from './model'

/** One time to live for every outgoing packet. */
export function TtlSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(fixedTtl)
  return (
    <SettingsForm {...props} form={form} title="TTL" description={t.description()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <NumberField {...form.field('hops')} label={t.value()} />
    </SettingsForm>
  )
}
