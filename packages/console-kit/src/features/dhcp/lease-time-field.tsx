import type { ReactNode } from 'react'
import { NumberField } from '../../forms/fields/text-field'
import type { FieldBinding } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import { control } from '../../ui/control.css'
import { Notice } from '../../ui/notice'
import { splitLeaseTime } from './lease'
import { messages } from './messages/en'
import { isUnusualLease } from './model'

/** A number and its unit, which are one value to the form. */
export function LeaseTimeField(field: FieldBinding<string>): ReactNode {
  const t = useMessages(messages)
  const { value = '', absent, disabled, problem, onChange } = field
  const [amount, unit] = splitLeaseTime(value)
  return (
    <>
      <NumberField
        {...field}
        label={t.leaseTime()}
        value={amount}
        onChange={(typed) => onChange(typed + unit)}
        suffix={
          <select
            className={control}
            aria-label={t.unit()}
            value={unit}
            disabled={disabled}
            onChange={(event) => onChange(amount + event.currentTarget.value)}
          >
            <option value="h">h</option>
            <option value="m">min</option>
          </select>
        }
      />
      {!absent && !problem && isUnusualLease(value) && <Notice tone="warning">{t.unusualLease()}</Notice>}
    </>
  )
}
