import type { ReactNode } from 'react'
import { SecretField } from '../../forms/fields/secret-field'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { TextField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { MAY_STEER_MODEMS } from '../../host/abilities'
import { HAS_MODEM_PACK } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import type { Problem } from '../../model/problem'
import { Advanced } from '../../ui/advanced'
import type { StyleProps } from '../../ui/class-names'
import { Columns } from '../../ui/layout'
import { messages as dashboard } from '../dashboard/messages/en'
import { CarrierFields } from './carrier-fields'
import { useChosenModule } from './chosen-module'
import { messages } from './messages/en'
import { cellularConnection } from './model'
import { ModemCard } from './modem-card'
import { SimFields } from './sim-fields'

/** What `CellularSettings` takes. */
export interface CellularSettingsProps extends StyleProps {
  /** `sims` adds module priority, the preferred SIM and switching between SIMs. The default is `dialling`. */
  variant?: 'dialling' | 'sims'
}

export function CellularPanel({ variant, className }: CellularSettingsProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const home = useMessages(dashboard)
  const form = (HAS_MODEM_PACK ? useChosenModule : useSettings)(cellularConnection)
  const explain = {
    characters: ({ allowed }: Problem) => t.characters({ allowed: `${allowed}` }),
    digits: t.digits({ count: '4–8' }),
  }
  return (
    <Columns className={className}>
      <SettingsForm
        form={form}
        title={home.cellular()}
        description={t.description()}
        confirm={({ pin }, stored) => !!pin && pin !== stored.pin && { action: t.sendPin(), text: t.pinWarning() }}
      >
        <SwitchField {...form.field('cellularFirst')} label={t.cellularFirst()} />
        {MAY_STEER_MODEMS && variant === 'sims' && <SimFields form={form} />}
        <CarrierFields form={form} />
        <TextField {...form.field('apn')} label="APN" placeholder={label.auto()} explain={explain} />
        <SecretField {...form.field('pin')} label="PIN" input={{ inputMode: 'numeric' }} explain={explain} />
        <Advanced>
          {MAY_STEER_MODEMS && (
            <SelectField
              {...form.field('dialMethod')}
              label={t.dialMethod()}
              options={[
                ['ppp', 'PPP'],
                ['gobinet', 'GobiNet'],
                ['usb-dhcp', 'USB_DHCP'],
                ['qmi', 'QMI'],
              ]}
            />
          )}
          <TextField {...form.field('dialNumber')} label={t.dialNumber()} placeholder="*99#" explain={explain} />
          <TextField {...form.field('username')} label={label.username()} />
          <SecretField {...form.field('password')} label={label.password()} />
        </Advanced>
      </SettingsForm>
      <ModemCard />
    </Columns>
  )
}
