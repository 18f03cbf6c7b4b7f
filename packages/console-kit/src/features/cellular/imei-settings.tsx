import type { ReactNode } from 'react'
import { NumberField } from '../../forms/fields/text-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { modemIdentity } from './model'

/** The cellular module's IMEI. It asks before a change. */
export function ImeiSettings(props: StyleProps): ReactNode {
  return useHost().features?.cellular !== false && <ImeiForm {...props} />
}

function ImeiForm(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const form = useSettings(modemIdentity)
  const digits = t.digits({ count: '15' })
  return (
    <SettingsForm
      {...props}
      form={form}
      title="IMEI"
      description={t.imeiDescription()}
      confirm={({ imei }, stored) => imei !== stored.imei && { action: t.changeImei(), text: t.imeiWarning() }}
    >
      <NumberField
        {...form.field('imei')}
        label="IMEI"
        hint={digits}
        explain={{ digits, checkDigit: t.checkDigit() }}
      />
    </SettingsForm>
  )
}
