import { type ReactNode, useMemo } from 'react'
import { HostField } from '../../forms/fields/network-fields'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { ntpConfig } from './model'
import { zoneOptions } from './zone-options'

/** Time servers and the time zone. */
export function NtpSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const zones = useMemo(() => zoneOptions(locale), [locale])
  const form = useSettings(ntpConfig)
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SelectField {...form.field('timeZone')} label={t.zone()} options={zones} />
      <SwitchField {...form.field('clientEnabled')} label={t.client()} />
      <HostField {...form.field('primaryServer')} label={t.primary()} />
      <HostField {...form.field('secondaryServer')} label={t.secondary()} />
      <SwitchField {...form.field('serverEnabled')} label={t.server()} />
    </SettingsForm>
  )
}
