import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { StateBadge } from '../../forms/state-badges'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Facts } from '../../ui/facts'
import { link } from '../../ui/link.css'
import { messages } from './messages/en'
import { cloudLogin } from './model'

/** The cloud login, its state, and the address at which it offers this console. */
export function CloudLoginSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(cloudLogin)
  const { loggedIn, remoteUrl = '' } = form.stored ?? {}
  const status = loggedIn !== undefined && <StateBadge state={loggedIn} on={t.loggedIn()} off={t.loggedOut()} />
  // The address comes from the network, so any other scheme stays text.
  const address = /^https?:\/\/\S+$/i.test(remoteUrl) ? (
    <a className={link} href={remoteUrl} target="_blank" rel="noreferrer">
      {remoteUrl}
    </a>
  ) : (
    remoteUrl
  )
  return (
    <SettingsForm {...props} form={form} title={t.loginTitle()} description={t.loginDescription()} actions={status}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <TextField {...form.field('loginId')} label={t.loginId()} />
      {address && <Facts items={[[t.remoteUrl(), address]]} />}
    </SettingsForm>
  )
}
