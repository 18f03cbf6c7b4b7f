import type { ReactNode } from 'react'
import type { Choice } from '../../model/schema'
import { row } from '../../ui/layout.css'
import * as styles from './choice-field.css'
import { Field, type FieldProps } from './field'
import { labelOf, type Options } from './select-field'

/** A few values side by side: radio buttons, or checkboxes for a list. A value that it does not know stays selectable. */
export function ChoiceField<Value extends Choice | readonly Choice[]>({
  options,
  ...props
}: FieldProps<Value> & { options: Options }): ReactNode {
  const several = Array.isArray(props.value)
  const chosen: unknown[] = [props.value].flat()
  const held = [props.stored, props.value].flat().filter(Boolean) as Choice[]
  const values = [...new Set([...options.map(([option]) => option), ...held])]
  const toggled = (value: Choice) => values.filter((option) => chosen.includes(option) !== (option === value))
  return (
    <Field {...props}>
      {({ id, ...attributes }) => (
        <div className={row} {...{ role: several ? 'group' : 'radiogroup', 'aria-label': props.label }}>
          {values.map((value) => (
            <label key={value} className={styles.option} data-state={chosen.includes(value) ? 'checked' : undefined}>
              <input
                type={several ? 'checkbox' : 'radio'}
                className={styles.mark}
                name={id}
                checked={chosen.includes(value)}
                onChange={() => props.onChange((several ? toggled(value) : value) as Value)}
                {...attributes}
              />
              {labelOf(options, value)}
            </label>
          ))}
        </div>
      )}
    </Field>
  )
}
