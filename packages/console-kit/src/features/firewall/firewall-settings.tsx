import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { MAY_SWITCH_FIREWALL } from '../../host/abilities'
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
      {MAY_SWITCH_FIREWALL && <SwitchField {...form.field('enabled')} label={t.title()} />}
      <SwitchField {...form.field('synFloodProtection')} label={t.synFlood()} />
      {MAY_SWITCH_FIREWALL && <SwitchField {...form.field('ipv6Disabled')} label={t.disableIpv6()} />}
      {MAY_SWITCH_FIREWALL && <SwitchField {...form.field('acceptRedirects')} label={t.redirects()} />}
      <SwitchField {...form.field('wanPingBlocked')} label={t.blockPing()} />
    </SettingsForm>
  )
}
