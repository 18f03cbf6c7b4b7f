import type { ReactNode } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { SecretField } from '../../forms/fields/secret-field'
import { TextField } from '../../forms/fields/text-field'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useCommandForm, useSettings } from '../../forms/use-settings'
import { HAS_CLOUD_LEAVING } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { LeaveCloudButton } from './leave-cloud-button'
import { messages } from './messages/en'
import { cloudProfile, cloudReporting, joinCloud } from './model'

/** The management platform: the account, this router's remark, and whether it reports. */
export function CloudManagementSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const profile = useSettings(cloudProfile)
  const join = useCommandForm(joinCloud)
  const account = profile.stored?.account
  return (
    <Stack {...props}>
      <SettingsForm form={profile} title={t.title()} description={t.description()}>
        <InstantSwitch settings={cloudReporting} label={t.report()} />
        <TextField {...profile.field('remark')} label={t.remark()} />
      </SettingsForm>
      <SettingsForm
        form={join}
        title={t.account()}
        actions={account !== undefined && <Badge tone={!!account && 'good'}>{account || t.loggedOut()}</Badge>}
        submitLabel={join.draft.mode === 'login' ? t.signIn() : t.register()}
      >
        <ChoiceField
          {...join.field('mode')}
          label={t.operate()}
          options={[
            ['login', t.signIn()],
            ['register', t.register()],
          ]}
        />
        <TextField {...join.field('username')} label={label.username()} explain={{ accountTaken: t.accountTaken() }} />
        <SecretField
          {...join.field('password')}
          label={label.password()}
          explain={{ wrongCredentials: t.wrongPassword() }}
        />
      </SettingsForm>
      {HAS_CLOUD_LEAVING && <LeaveCloudButton />}
    </Stack>
  )
}
