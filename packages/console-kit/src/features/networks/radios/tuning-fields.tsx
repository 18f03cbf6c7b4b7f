import type { ReactNode } from 'react'
import { SelectField } from '../../../forms/fields/select-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import type { FormState } from '../../../forms/use-form'
import { useMessages } from '../../../i18n/use-messages'
import { messages as wifi } from '../../wifi/messages/en'
import { messages } from '../messages/en'
import type { WifiRadio } from '../model'
import { useWords } from '../use-words'

/** A radio's channel, width and standard. */
export function TuningFields({ form }: { form: FormState<WifiRadio> }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const words = useMessages(wifi)
  const { standards } = useWords()
  return (
    <>
      <SelectField
        {...form.field('channel')}
        label={label.channel()}
        options={[[0, label.auto()]]}
        explain={{ choice: words.foreignChannel() }}
      />
      <SelectField
        {...form.field('bandwidthMhz')}
        label={words.bandwidth()}
        options={[20, 40, 80, 160, 320].map((mhz) => [mhz, `${mhz} MHz`])}
        explain={{ choice: t.narrowChannel() }}
      />
      <SelectField {...form.field('workMode')} label={t.standard()} options={standards} />
    </>
  )
}
