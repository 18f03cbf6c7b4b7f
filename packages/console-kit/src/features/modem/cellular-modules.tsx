import type { ReactNode } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useAccess } from '../../hooks/use-can'
import { useResource } from '../../hooks/use-resource'
import { type FieldModes, mayChange, modeOf } from '../../host/access'
import { hasOwnCode, hasTab } from '../../host/image-contents'
import { useMessages } from '../../i18n/use-messages'
import { modemSignals } from '../../model/interfaces'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { Columns, Stack } from '../../ui/layout'
import { CellularPanel, type CellularSettingsProps } from '../cellular/cellular-panel'
import { ChosenModule } from '../cellular/chosen-module'
import { messages as cellular } from '../cellular/messages/en'
import { cellularConnection } from '../cellular/model'
import { messages } from './messages/en'
import { modemDetails, modemPriority, secondCellularConnection } from './model'
import { ModemPicker } from './modem-picker'
import { SlotButtons } from './slot-buttons'
import { useChosenModem } from './use-chosen-modem'

/** The choice of modem and SIM, on a router whose dialling settings do not hold it. */
function SimChoices({ index }: { index: number }): ReactNode {
  const t = useMessages(messages)
  const dialling = useMessages(cellular)
  const form = useSettings(modemPriority)
  const modem = useResource(modemDetails).value?.[index]
  return (
    <Columns>
      {!!form.stored?.preferredModule && (
        <SettingsForm form={form}>
          <SelectField
            {...form.field('preferredModule')}
            label={dialling.preferredModule()}
            options={[1, 2].map((number) => [number, dialling.module({ number })])}
          />
        </SettingsForm>
      )}
      {modem && (modem.slots || modem.state === 'absent') && (
        <Card key={modem.id} title={dialling.preferredSim()}>
          <Facts items={[[t.slot(), modem.slot ?? '–']]} />
          <SlotButtons modem={modem} />
        </Card>
      )}
    </Columns>
  )
}

/**
 * `CellularSettings` for a router with one modem or two.
 *
 * @example
 * <DeviceProvider device={device}><CellularModules variant="sims" /></DeviceProvider>
 */
export function CellularModules({ variant, className }: CellularSettingsProps): ReactNode {
  const access = useAccess()
  const [chosen, choose] = useChosenModem()
  const hasTwo = !!useResource(modemSignals).value?.[1]
  const { value: second, error } = useResource(hasTwo && secondCellularConnection)
  const index = chosen === 1 && hasTwo && (second || !error) ? 1 : 0
  // What a brand or a role takes from the first modem's form, it takes from the second's.
  const modeOfFirst = (field: string) =>
    modeOf(access, cellularConnection, field) ?? (mayChange(access, cellularConnection) ? undefined : 'locked')
  const fields: FieldModes = Object.fromEntries(Object.keys(second ?? {}).map((field) => [field, modeOfFirst(field)]))
  return (
    <Stack className={className}>
      <ModemPicker count={second ? 2 : 1} value={index} onChange={choose} />
      <ChosenModule.Provider value={index ? { settings: secondCellularConnection, fields } : undefined}>
        <CellularPanel key={index} variant={variant} />
      </ChosenModule.Provider>
      {(hasTab('/network/sims') || hasOwnCode()) && variant === 'sims' && <SimChoices index={index} />}
    </Stack>
  )
}
