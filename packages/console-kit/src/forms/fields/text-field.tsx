import { type InputHTMLAttributes, type ReactNode, useId } from 'react'
import { control } from '../../ui/control.css'
import { Field, type FieldProps } from './field'

/** What `TextField` and the fields built on it take. */
export interface TextFieldProps extends Omit<FieldProps<string | number | null>, 'onChange'> {
  onChange(value: string): void
  placeholder?: string
  /** Follows the input: a unit, a button. */
  suffix?: ReactNode
  /** Offered while typing, as value and description. */
  suggestions?: readonly (readonly [value: string | undefined, label?: string])[]
  /** Passed to the `input` element. */
  input?: InputHTMLAttributes<HTMLInputElement>
}

/** One line of text. */
export function TextField({ placeholder, suggestions, input, ...props }: TextFieldProps): ReactNode {
  const listId = useId()
  return (
    <Field {...props}>
      {(attributes) => (
        <>
          <input
            className={control}
            value={props.value ?? ''}
            placeholder={placeholder}
            list={suggestions && listId}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onChange={(event) => props.onChange(event.currentTarget.value)}
            {...attributes}
            {...input}
          />
          {suggestions && (
            <datalist id={listId}>
              {[...new Map(suggestions.map(([value, label]) => [value, label]))].map(
                ([value, label]) => value && <option key={value} value={value} label={label} />,
              )}
            </datalist>
          )}
        </>
      )}
    </Field>
  )
}

/** A whole number, with its limits below it. */
export function NumberField({ unit, ...props }: TextFieldProps & { unit?: string }): ReactNode {
  const { min, max } = props.limits ?? {}
  const limits = min !== undefined && (max === undefined ? `≥ ${min}` : `${min}–${max}`)
  return <TextField hint={limits} suffix={unit} input={{ inputMode: 'numeric' }} {...props} />
}
