import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { weekdayNames } from '../../model/schedule'
import { messages } from '../schedule/messages/en'
import { ChoiceField } from './choice-field'
import type { FieldProps } from './field'
import { TextField, type TextFieldProps } from './text-field'

/** A time of day. */
export function TimeField(props: TextFieldProps): ReactNode {
  const t = useMessages(messages)
  return <TextField input={{ type: 'time' }} {...props} explain={{ time: t.time(), ...props.explain }} />
}

/** Days of the week, where 0 is Sunday. */
export function WeekdaysField(props: FieldProps<number[] | string>): ReactNode {
  const t = useMessages(messages)
  return <ChoiceField {...props} explain={{ noDay: t.noDay(), ...props.explain }} options={weekdayNames(useLocale())} />
}
