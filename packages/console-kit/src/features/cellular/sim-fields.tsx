import type { ReactNode } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import type { FormState } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'
import type { CellularConnection } from './model'

/** Which module and which SIM come first. */
export function SimFields({ form }: { form: FormState<CellularConnection> }): ReactNode {
  const t = useMessages(messages)
  return (
    <>
      <SelectField
        {...form.field('preferredModule')}
        label={t.preferredModule()}
        options={[1, 2].map((number) => [number, t.module({ number })])}
      />
      <SelectField
        {...form.field('preferredSim')}
        label={t.preferredSim()}
        options={[1, 2].map((number) => [number, `SIM ${number}`])}
      />
      <SwitchField {...form.field('autoSwitchSim')} label={t.autoSwitchSim()} />
    </>
  )
}
