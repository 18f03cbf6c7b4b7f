import type { ReactNode } from 'react'
import { SwitchControl } from '../switch-control'
import { Field, type FieldProps } from './field'

/** On or off. A value of `null` is shown as unknown, and can be set either way. */
export function SwitchField(props: FieldProps<boolean>): ReactNode {
  return (
    <Field inline {...props}>
      {(attributes) => (
        <SwitchControl value={props.value} stored={props.stored} onChange={props.onChange} {...attributes} />
      )}
    </Field>
  )
}
