import type { ReactNode } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import type { Options } from '../../forms/fields/select-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { wifiPower } from './model'

/** The transmit power of the radios: low, medium or high. */
export function WifiPowerSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(wifiPower)
  const stored = form.stored?.level
  const known: Options = [
    ['low', t.low()],
    ['medium', t.medium()],
    ['high', t.high()],
  ]
  const options: Options = !stored || known.some(([level]) => level === stored) ? known : [...known, [stored, stored]]
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <ChoiceField {...form.field('level')} label={label.signal()} options={options} />
    </SettingsForm>
  )
}
