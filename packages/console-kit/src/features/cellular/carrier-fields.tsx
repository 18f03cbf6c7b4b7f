import { type ReactNode, useState } from 'react'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import type { FormState } from '../../forms/use-form'
import { MAY_STEER_MODEMS } from '../../host/abilities'
import { useHost } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatCountry } from '../../model/format'
import { builtInCarriers } from './carriers'
import { messages } from './messages/en'
import type { CellularConnection } from './model'

type Selection = Partial<Pick<CellularConnection, 'autoApn' | 'country' | 'carrier'>>

/** Country and ISP, which fill in the APN while auto fill is on. */
export function CarrierFields({ form }: { form: FormState<CellularConnection> }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const { carriers = builtInCarriers() } = useHost()
  // A router that stores no country or ISP still gets the help: the choice then lives here.
  const [unstored, setUnstored] = useState<Selection>({ autoApn: true, country: '', carrier: '' })
  const selection = { ...unstored, ...form.draft }
  const apnField = form.field('apn')
  const canFill = !apnField.disabled && !apnField.absent

  function select(change: Selection) {
    const { autoApn, country, carrier } = { ...selection, ...change }
    const known = carriers.find((entry) => entry.country === country && entry.name === carrier)
    setUnstored({ autoApn, country, carrier })
    form.set(autoApn && canFill && known ? { ...change, apn: known.apn } : change)
  }

  const picker = (name: 'country' | 'carrier') => ({
    ...form.field(name),
    ...(form.draft[name] === undefined && { absent: selection.autoApn === false || !canFill }),
    value: selection[name],
    // The stored ISP belongs to the stored country.
    stored: selection.country === form.stored?.country ? form.stored?.[name] : undefined,
  })

  return (
    <>
      {MAY_STEER_MODEMS && (
        <SwitchField {...form.field('autoApn')} label={t.autoApn()} onChange={(autoApn) => select({ autoApn })} />
      )}
      <SelectField
        {...picker('country')}
        label={t.country()}
        options={[['', ''], ...carriers.map(({ country }) => [country, formatCountry(country, locale)] as const)]}
        onChange={(country) => select({ country, carrier: '' })}
      />
      <SelectField
        {...picker('carrier')}
        label={t.carrier()}
        options={[
          ['', ''],
          ...carriers.filter(({ country }) => country === selection.country).map(({ name }) => [name, name] as const),
        ]}
        onChange={(carrier) => select({ carrier })}
      />
    </>
  )
}
