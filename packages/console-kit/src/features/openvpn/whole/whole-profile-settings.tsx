import type { ReactNode } from 'react'
import { ListField } from '../../../forms/fields/list-field'
import { HostField, PortField } from '../../../forms/fields/network-fields'
import { SecretField } from '../../../forms/fields/secret-field'
import { SelectField } from '../../../forms/fields/select-field'
import { SwitchField } from '../../../forms/fields/switch-field'
import { TextField } from '../../../forms/fields/text-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { SettingsForm } from '../../../forms/settings-form'
import type { FormState } from '../../../forms/use-form'
import { useMessages } from '../../../i18n/use-messages'
import { Advanced } from '../../../ui/advanced'
import type { StyleProps } from '../../../ui/class-names'
import { Stack } from '../../../ui/layout'
import { messages as tunnelMessages } from '../../tunnel/messages/en'
import { TunnelBadge } from '../../tunnel/tunnel-badge'
import { TunnelStatusCard } from '../../tunnel/tunnel-status-card'
import { FailureNotice } from '../../vpn/failure-notice'
import { messages } from '../../vpn/messages/en'
import { inCapitals } from '../in-capitals'
import { type OpenVpnClient, openVpnStatus } from '../model'
import { PemField } from '../pem-field'
import { TLS_MODES } from './rules'
import { WholeProfileImport } from './whole-profile-import'

/** The OpenVPN client of a router that takes a profile whole. What a profile brings is folded away. */
export function WholeProfileSettings({ form, className }: StyleProps & { form: FormState<OpenVpnClient> }): ReactNode {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  const label = useMessages(labels)
  const parts = { ca: tunnel.ca(), cert: tunnel.cert(), key: tunnel.key(), tlsKey: t.tlsKey() }
  return (
    <Stack className={className}>
      <SettingsForm
        form={form}
        title="OpenVPN"
        description={tunnel.description()}
        actions={<TunnelBadge status={openVpnStatus} />}
      >
        <FailureNotice status={openVpnStatus} />
        <SwitchField {...form.field('enabled')} label={label.enable()} />
        <WholeProfileImport form={form} partLabels={parts} />
        <HostField {...form.field('remote')} label={tunnel.server()} />
        <TextField {...form.field('username')} label={label.username()} />
        <SecretField {...form.field('password')} label={label.password()} />
        <SecretField {...form.field('passphrase')} label={t.passphrase()} />
        <Advanced>
          <PortField {...form.field('port')} label={tunnel.port()} />
          <SelectField {...form.field('protocol')} label={label.protocol()} options={inCapitals('udp', 'tcp')} />
          <SelectField {...form.field('device')} label={tunnel.device()} options={inCapitals('tun', 'tap')} />
          <SelectField
            {...form.field('signIn')}
            label={t.signIn()}
            options={[
              ['certificate', parts.cert],
              ['password', label.password()],
              ['both', `${parts.cert} + ${label.password()}`],
            ]}
          />
          <PemField {...form.field('ca')} label={parts.ca} />
          <PemField {...form.field('cert')} label={parts.cert} />
          <PemField {...form.field('key')} label={parts.key} secret />
          <SelectField
            {...form.field('tlsMode')}
            label={t.tlsMode()}
            options={[['none', label.none()], ...TLS_MODES.map((mode) => [mode, mode] as const)]}
          />
          <PemField {...form.field('tlsKey')} label={parts.tlsKey} secret />
          <ListField {...form.field('options')} label={t.options()} />
        </Advanced>
      </SettingsForm>
      <TunnelStatusCard status={openVpnStatus} />
    </Stack>
  )
}
