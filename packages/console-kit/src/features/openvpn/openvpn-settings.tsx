import type { ReactNode } from 'react'
import { HostField, PortField } from '../../forms/fields/network-fields'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { HAS_PLAIN_PROFILES, HAS_WHOLE_PROFILES } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from '../tunnel/messages/en'
import { TunnelBadge } from '../tunnel/tunnel-badge'
import { inCapitals } from './in-capitals'
import { openVpnClient, openVpnStatus } from './model'
import { PemField } from './pem-field'
import { ProfileImport } from './profile-import'
import { WholeProfileSettings } from './whole/whole-profile-settings'

/** The OpenVPN client. Its form can be filled from an `.ovpn` profile. */
export function OpenVpnSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(openVpnClient)
  if (HAS_WHOLE_PROFILES && (!HAS_PLAIN_PROFILES || form.stored?.options !== undefined))
    return <WholeProfileSettings {...props} form={form} />
  return (
    <SettingsForm
      {...props}
      form={form}
      title="OpenVPN"
      description={t.description()}
      actions={<TunnelBadge status={openVpnStatus} />}
    >
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <ProfileImport form={form} />
      <HostField {...form.field('remote')} label={t.server()} />
      <PortField {...form.field('port')} label={t.port()} />
      <SelectField {...form.field('protocol')} label={label.protocol()} options={inCapitals('udp', 'tcp')} />
      <SelectField {...form.field('device')} label={t.device()} options={inCapitals('tun', 'tap')} />
      <PemField {...form.field('ca')} label={t.ca()} />
      <PemField {...form.field('cert')} label={t.cert()} />
      <PemField {...form.field('key')} label={t.key()} secret />
    </SettingsForm>
  )
}
