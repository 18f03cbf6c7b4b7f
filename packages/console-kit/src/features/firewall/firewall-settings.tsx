import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { firewall } from './model'

/** The firewall's five general switches. */
export function FirewallSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const form = useSettings(firewall)
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SwitchField {...form.field('enabled')} label={t.title()} />
      <SwitchField {...form.field('synFloodProtection')} label={t.synFlood()} />
      <SwitchField {...form.field('ipv6Disabled')} label={t.disableIpv6()} />
      <SwitchField {...form.field('acceptRedirects')} label={t.redirects()} />
      <SwitchField {...form.field('wanPingBlocked')} label={t.blockPing()} />
    </SettingsForm>
  )
}
