import type { ReactNode } from 'react'
import { HostField } from '../../forms/fields/network-fields'
import { SecretField } from '../../forms/fields/secret-field'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useResource } from '../../hooks/use-resource'
import { HAS_VPN_PACK } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { Reading, Settings } from '../../model/resource'
import type { StyleProps } from '../../ui/class-names'
import type { LayoutProps } from '../../ui/layout'
import { Stack } from '../../ui/layout'
import { TextLog } from '../system-log/text-log'
import { EncryptionWarning } from '../vpn/encryption-warning'
import { FailureNotice } from '../vpn/failure-notice'
import { messages } from './messages/en'
import {
  l2tpClient,
  l2tpStatus,
  pptpClient,
  pptpStatus,
  type TunnelClient,
  type TunnelStatus,
  vpnClient,
  vpnLog,
  vpnStatus,
} from './model'
import { TunnelBadge } from './tunnel-badge'
import { TunnelStatusCard } from './tunnel-status-card'

interface TunnelProps extends LayoutProps {
  title: string
  client: Settings<TunnelClient>
  status: Reading<TunnelStatus>
}

function Tunnel({ title, client, status, className, children }: TunnelProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(client)
  return (
    <Stack className={className}>
      <SettingsForm form={form} title={title} description={t.description()} actions={<TunnelBadge status={status} />}>
        {HAS_VPN_PACK && <FailureNotice status={status} />}
        <EncryptionWarning isPptp={client === pptpClient || form.draft.type === 'pptp'} />
        <SwitchField {...form.field('enabled')} label={label.enable()} />
        <SelectField
          {...form.field('type')}
          label={t.type()}
          options={[
            ['pptp', 'PPTP'],
            ['l2tp', 'L2TP'],
          ]}
        />
        <HostField {...form.field('server')} label={t.server()} />
        <TextField {...form.field('username')} label={label.username()} />
        <SecretField {...form.field('password')} label={label.password()} />
        <TextField {...form.field('pptpOptions')} label={t.pptpOptions()} />
        <SwitchField {...form.field('defaultRoute')} label={t.defaultRoute()} />
      </SettingsForm>
      <TunnelStatusCard status={status} />
      {children}
    </Stack>
  )
}

/** The PPTP client and its traffic. */
export function PptpSettings(props: StyleProps): ReactNode {
  return <Tunnel {...props} title="PPTP" client={pptpClient} status={pptpStatus} />
}

/** The L2TP client and its traffic. */
export function L2tpSettings(props: StyleProps): ReactNode {
  return <Tunnel {...props} title="L2TP" client={l2tpClient} status={l2tpStatus} />
}

/** The client that speaks PPTP or L2TP, with its traffic and log. */
export function VpnClientSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const log = useResource(vpnLog)
  return (
    <Tunnel {...props} title={t.vpn()} client={vpnClient} status={vpnStatus}>
      <OptionalCard state={log} title={t.log()}>
        {({ text }) => <TextLog label={t.log()} name="vpn" text={text} />}
      </OptionalCard>
    </Tunnel>
  )
}
