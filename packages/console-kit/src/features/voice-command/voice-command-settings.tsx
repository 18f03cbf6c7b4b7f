import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { voiceCommand } from './model'

/** The switch for spoken commands. */
export function VoiceCommandSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(voiceCommand)
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
    </SettingsForm>
  )
}
