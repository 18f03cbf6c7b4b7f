import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import type { Neighbour } from '../../model/neighbours'
import { control } from '../../ui/control.css'
import { messages } from '../labels/messages/en'
import { Field, type FieldProps } from './field'
import { useNamedMacs } from './use-named-macs'

/** What `ListField` takes. */
export interface ListFieldProps extends Omit<FieldProps<string | string[]>, 'onChange'> {
  onChange(value: string): void
  placeholder?: string
  /** Known terminals, whose MAC address can be added with one choice, or typed by name. */
  terminals?: readonly Neighbour[]
}

/** Several lines: a list with one entry per line or, with a `hint` of its own, any long text. */
export function ListField({ placeholder, terminals, ...props }: ListFieldProps): ReactNode {
  const t = useMessages(messages)
  const text = [props.value ?? []].flat().join('\n')
  const [shown, onType] = useNamedMacs(terminals, text, props.onChange)
  const offered = terminals?.filter(({ mac }) => mac && !text.toUpperCase().includes(mac))
  return (
    <>
      <Field hint={t.onePerLine()} {...props}>
        {(attributes) => (
          <textarea
            className={control}
            rows={5}
            value={shown}
            placeholder={placeholder}
            autoCapitalize="none"
            spellCheck={false}
            onChange={(event) => onType(event.currentTarget.value)}
            {...attributes}
          />
        )}
      </Field>
      {!!offered?.length && !props.absent && !props.disabled && (
        <select
          className={control}
          aria-label={t.addTerminal()}
          value=""
          onChange={(event) => props.onChange(`${text.trim()}\n${event.currentTarget.value}`.trim())}
        >
          <option value="">{t.addTerminal()}</option>
          {offered.map(({ mac, name, address }) => (
            <option key={mac} value={mac}>
              {name ?? address} ({mac})
            </option>
          ))}
        </select>
      )}
    </>
  )
}
