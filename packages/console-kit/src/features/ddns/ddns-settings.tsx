import type { ReactNode } from 'react'
import { HostField } from '../../forms/fields/network-fields'
import { SecretField } from '../../forms/fields/secret-field'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { HAS_DDNS_PROVIDERS } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Advanced } from '../../ui/advanced'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { PrivateUplinkWarning } from '../private-uplink/private-uplink-warning'
import { DdnsActivity } from './ddns-activity'
import { messages } from './messages/en'
import { ddns } from './model'

/** The dynamic DNS account and, while it is on, its status and log. */
export function DdnsSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(ddns)
  const maxLogLines = form.field('maxLogLines')
  const timeout = form.field('timeoutSeconds')
  const note = form.field('note')
  const mayBeOn = form.stored?.enabled || form.stored?.enabled === null
  return (
    <Stack {...props}>
      <SettingsForm form={form} title={t.title()} description={t.description()}>
        <PrivateUplinkWarning />
        <SwitchField {...form.field('enabled')} label={label.enable()} />
        {HAS_DDNS_PROVIDERS && form.field('server').limits?.choices ? (
          <SelectField {...form.field('server')} label={t.server()} />
        ) : (
          <HostField {...form.field('server')} label={t.server()} />
        )}
        <HostField {...form.field('domain')} label={t.domain()} />
        <TextField {...form.field('username')} label={label.username()} />
        <SecretField {...form.field('password')} label={label.password()} />
        <NumberField {...form.field('intervalSeconds')} label={t.interval()} unit="s" />
        {!(maxLogLines.absent && timeout.absent && note.absent) && (
          <Advanced>
            <NumberField {...maxLogLines} label={t.logLines()} />
            <NumberField {...timeout} label={t.timeout()} unit="s" />
            <TextField {...note} label={t.note()} />
          </Advanced>
        )}
      </SettingsForm>
      {mayBeOn && <DdnsActivity />}
    </Stack>
  )
}
