import type { ReactNode } from 'react'
import type { Choice } from '../../model/schema'
import { control } from '../../ui/control.css'
import { Field, type FieldProps } from './field'

/** Values with their labels. */
export type Options = readonly (readonly [value: Choice, label: string])[]

/** What `SelectField` takes. */
export interface SelectFieldProps<Value> extends FieldProps<Value> {
  /** Labels the values. The model's or the router's own list, where there is one, says which are offered. */
  options?: Options
}

/** The label of a value, or the value itself if it has none. */
export const labelOf = (options: Options, value: Choice | undefined): string =>
  options.find(([option]) => option === value)?.[1] ?? `${value ?? ''}`

/** One of several values. A stored value that is not among them stays selectable. */
export function SelectField<Value extends Choice>({ options = [], ...props }: SelectFieldProps<Value>): ReactNode {
  const { value, stored, limits, onChange } = props
  const offered = limits?.choices ?? options.map(([option]) => option)
  const values = [...new Set([...offered, stored ?? value, value])].filter((option) => option !== undefined)
  return (
    <Field {...props}>
      {(attributes) => (
        <select
          className={control}
          value={value}
          onChange={(event) => onChange(values[event.currentTarget.selectedIndex] as Value)}
          {...attributes}
        >
          {values.map((option) => (
            <option key={option} value={option}>
              {labelOf(options, option) || '–'}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}
