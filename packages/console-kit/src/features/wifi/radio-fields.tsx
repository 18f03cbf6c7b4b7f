import type { ReactNode } from 'react'
import { ListField } from '../../forms/fields/list-field'
import { SelectField } from '../../forms/fields/select-field'
import { SwitchField } from '../../forms/fields/switch-field'
import { NumberField } from '../../forms/fields/text-field'
import { messages as labels } from '../../forms/labels/messages/en'
import type { FormState } from '../../forms/use-form'
import { MAY_DETAIL_WIFI } from '../../host/abilities'
import { hasField } from '../../host/image-contents'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatCountry } from '../../model/format'
import type { Neighbour } from '../../model/neighbours'
import { Advanced } from '../../ui/advanced'
import { messages } from './messages/en'
import type { Wifi } from './model'

/** The filter's mode and its list stay together: a change of one can make the other block the save, or lock the user out. */
export const HAS_MAC_FILTER: boolean = hasField('macFilter', 'wifi2', 'wifi5') || hasField('macList', 'wifi2', 'wifi5')

/** Everything about a radio but the name and password of its network. */
export function RadioFields({
  form,
  terminals,
}: {
  form: FormState<Wifi>
  terminals?: readonly Neighbour[]
}): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const locale = useLocale()
  const country = form.field('country')
  const countries = [...(country.limits?.choices ?? []), country.stored ?? '']
  return (
    <>
      <SwitchField {...form.field('hidden')} label={t.hidden()} />
      <SelectField
        {...form.field('channel')}
        label={label.channel()}
        options={[[0, label.auto()]]}
        explain={{ choice: t.foreignChannel() }}
      />
      <SelectField
        {...form.field('bandwidthMhz')}
        label={t.bandwidth()}
        options={[20, 40, 80, 160].map((mhz) => [mhz, `${mhz} MHz`])}
        explain={{ choice: t.narrowChannel() }}
      />
      {HAS_MAC_FILTER && (
        <SelectField
          {...form.field('macFilter')}
          label={t.macFilter()}
          options={[
            ['off', label.off()],
            ['deny', t.deny()],
            ['allow', t.allow()],
          ]}
        />
      )}
      {HAS_MAC_FILTER && (
        <ListField
          {...form.field('macList')}
          label={t.macList()}
          terminals={terminals}
          explain={{ emptyAllowList: t.emptyAllowList() }}
        />
      )}
      <Advanced>
        <SelectField
          {...country}
          label={t.country()}
          explain={MAY_DETAIL_WIFI ? { stopsRadio: t.stopsRadio() } : undefined}
          options={countries.map((code) => [code, [...new Set([code, formatCountry(`${code}`, locale)])].join(' – ')])}
        />
        {hasField('workMode', 'wifi2', 'wifi5') && (
          <SelectField
            {...form.field('workMode')}
            label={t.workMode()}
            options={[
              ['11n', '11N'],
              ['legacy', t.legacy()],
            ]}
          />
        )}
        {hasField('fragmentationBytes', 'wifi2', 'wifi5') && (
          <NumberField {...form.field('fragmentationBytes')} label={t.fragmentation()} />
        )}
        {hasField('rtsBytes', 'wifi2', 'wifi5') && <NumberField {...form.field('rtsBytes')} label={t.rts()} />}
        {hasField('wmm', 'wifi2', 'wifi5') && <SwitchField {...form.field('wmm')} label="WMM" />}
        {hasField('isolated', 'wifi2', 'wifi5') && <SwitchField {...form.field('isolated')} label={t.isolated()} />}
      </Advanced>
    </>
  )
}
