import type { ReactNode } from 'react'
import { Switch } from '../../ui/switch'
import { Field, type FieldProps } from './field'

/** On or off. */
export function SwitchField(props: FieldProps<boolean>): ReactNode {
  return (
    <Field inline {...props}>
      {(attributes) => <Switch checked={!!props.value} onChange={props.onChange} {...attributes} />}
    </Field>
  )
}
