import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { weekdayNames } from '../../model/schedule'
import { ChoiceField } from './choice-field'
import type { FieldProps } from './field'
import { TextField, type TextFieldProps } from './text-field'

/** A time of day. */
export function TimeField(props: TextFieldProps): ReactNode {
  return <TextField input={{ type: 'time' }} {...props} />
}

/** Days of the week, where 0 is Sunday. */
export function WeekdaysField(props: FieldProps<number[] | string>): ReactNode {
  return <ChoiceField {...props} options={weekdayNames(useLocale())} />
}
