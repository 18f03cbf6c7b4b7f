import type { ReactNode } from 'react'
import { HostField } from '../../forms/fields/network-fields'
import { SecretField } from '../../forms/fields/secret-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { messages as warnings } from '../../forms/warnings/messages/en'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import { fileSharing } from './model'

/** The Samba server and its account. */
export function FileSharingSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const warning = useMessages(warnings)
  const form = useSettings(fileSharing)
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SwitchField {...form.field('disabled')} label={t.disable()} />
      <HostField {...form.field('server')} label={t.server()} />
      <TextField {...form.field('username')} label={label.username()} />
      <SecretField {...form.field('password')} label={label.password()} />
      <Notice>{t.note()}</Notice>
      <TextField
        {...form.field('directory')}
        label={t.directory()}
        explain={{ path: t.absolute(), notOnDisk: warning.noDisk() }}
      />
    </SettingsForm>
  )
}
