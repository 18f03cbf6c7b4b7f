import type { ReactNode } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Columns } from '../../ui/layout'
import { messages as wan } from '../wan/messages/en'
import { Ipv6StatusCard } from './ipv6-status-card'
import { messages } from './messages/en'
import { ipv6Network } from './model'

/** IPv6 on the WAN and the LAN, beside the addresses that the router has now. */
export function Ipv6Settings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const wanText = useMessages(wan)
  const form = useSettings(ipv6Network)
  const modes = [
    ['dhcpv6', 'DHCPv6'],
    ['slaac', 'SLAAC'],
    ['static', wanText.static()],
    ['relay', t.relay()],
  ] as const
  return (
    <Columns {...props}>
      <SettingsForm form={form} title="IPv6" description={t.description()}>
        <SwitchField {...form.field('enabled')} label={label.enable()} />
        <SelectField {...form.field('wanMode')} label={t.mode({ side: 'WAN' })} options={modes} />
        <TextField
          {...form.field('address')}
          label={label.ip()}
          placeholder="2001:db8::2/64"
          explain={{ prefixLength: t.prefixLength() }}
        />
        <TextField {...form.field('gateway')} label={label.gateway()} />
        <TextField {...form.field('dns')} label="DNS" />
        <SelectField {...form.field('lanMode')} label={t.mode({ side: 'LAN' })} options={modes} />
      </SettingsForm>
      <Ipv6StatusCard />
    </Columns>
  )
}
