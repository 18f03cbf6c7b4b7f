import type { ReactNode } from 'react'
import type { Choice } from '../../model/schema'
import { row } from '../../ui/layout.css'
import * as styles from './choice-field.css'
import { Field, type FieldProps } from './field'
import type { Options } from './select-field'

/** A few values side by side: radio buttons, or checkboxes if the value is a list. */
export function ChoiceField<Value extends Choice | readonly Choice[]>({
  options,
  ...props
}: FieldProps<Value> & { options: Options }): ReactNode {
  const several = Array.isArray(props.value)
  const chosen: unknown[] = [props.value].flat()
  const toggled = (value: Choice) =>
    options.map(([option]) => option).filter((option) => chosen.includes(option) !== (option === value))
  return (
    <Field {...props}>
      {({ id, ...attributes }) => (
        <div className={row} {...{ role: several ? 'group' : 'radiogroup', 'aria-label': props.label }}>
          {options.map(([value, label]) => (
            <label key={value} className={styles.option} data-state={chosen.includes(value) ? 'checked' : undefined}>
              <input
                type={several ? 'checkbox' : 'radio'}
                name={id}
                checked={chosen.includes(value)}
                onChange={() => props.onChange((several ? toggled(value) : value) as Value)}
                {...attributes}
              />
              {label}
            </label>
          ))}
        </div>
      )}
    </Field>
  )
}
