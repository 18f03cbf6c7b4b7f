import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { IpField } from '../../forms/fields/network-fields'
import { SwitchField } from '../../forms/fields/switch-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useNeighbours } from '../../hooks/use-neighbours'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { PrivateUplinkWarning } from '../private-uplink/private-uplink-warning'
import { messages } from './messages/en'
import { dmz } from './model'

/** The terminal that is open to the internet, and the ports that are kept from it. */
export function DmzSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const form = useSettings(dmz)
  return (
    <SettingsForm {...props} form={form} title={t.title()} description={t.description()}>
      <PrivateUplinkWarning />
      <SwitchField {...form.field('enabled')} label={label.enable()} />
      <IpField
        {...form.field('address')}
        label={t.address()}
        terminals={useNeighbours()}
        explain={{ ownAddress: t.ownAddress() }}
      />
      <ListField {...form.field('excludedPorts')} label={t.excludedPorts()} hint={t.portsHint()} />
    </SettingsForm>
  )
}
