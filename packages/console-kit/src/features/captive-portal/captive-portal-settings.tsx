import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { HostField, PortField } from '../../forms/fields/network-fields'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField, TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import { captivePortal } from './model'

/** The certification portal: its server, and what is exempt from it. */
export function CaptivePortalSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(captivePortal)
  const terminals = useNeighbours()
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <TextField {...form.field('gatewayId')} label={t.gatewayId()} />
      <NumberField {...form.field('checkIntervalSeconds')} label={t.checkInterval()} unit="s" />
      <NumberField {...form.field('clientTimeoutMinutes')} label={t.clientTimeout()} unit="min" />
      <HostField {...form.field('server')} label={t.server()} />
      <PortField {...form.field('port')} label={t.port()} />
      <TextField {...form.field('path')} label={t.path()} explain={{ path: t.absolute() }} />
      <SwitchField {...form.field('ssl')} label="SSL" />
      <PortField {...form.field('sslPort')} label={t.sslPort()} />
      <ListField
        {...form.field('allowedDestinations')}
        label={t.destinations()}
        placeholder={'example.com\n203.0.113.5\n203.0.113.0/24'}
      />
      <ListField {...form.field('allowedMacs')} label={t.macs()} terminals={terminals} />
    </SettingsForm>
  )
}
