import type { ReactNode } from 'react'
import { NumberField } from '../../forms/fields/text-field'
import type { FieldBinding } from '../../forms/use-form'
import { MAY_LEASE_FOREVER } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import { control } from '../../ui/control.css'
import { Notice } from '../../ui/notice'
import { amountIn, INFINITE, LEASE_UNIT, splitLeaseTime } from './lease'
import { messages } from './messages/en'
import { isUnusualLease } from './model'

/** A number and its unit, which are one value to the form. A unit that is typed moves into the select. */
export function LeaseTimeField(field: FieldBinding<string>): ReactNode {
  const t = useMessages(messages)
  const { value = '', absent, disabled, problem, limits, onChange } = field
  const [amount, unit] = splitLeaseTime(value)
  const offersInfinite = MAY_LEASE_FOREVER && limits?.choices?.includes(INFINITE)
  const isInfinite = offersInfinite && value === INFINITE
  const number = isInfinite ? '' : amount
  const setParts = (typed: string, chosen: string) => {
    if (offersInfinite && [typed, chosen].includes(INFINITE)) onChange(INFINITE)
    else onChange(LEASE_UNIT.test(typed) ? typed : typed + chosen)
  }
  return (
    <>
      <NumberField
        {...field}
        label={t.leaseTime()}
        value={number}
        limits={isInfinite ? undefined : amountIn(unit)}
        onChange={(typed) => setParts(typed, unit)}
        suffix={
          <select
            className={control}
            aria-label={t.unit()}
            value={isInfinite ? INFINITE : unit}
            disabled={disabled}
            onChange={(event) => setParts(number, event.currentTarget.value)}
          >
            <option value="h">h</option>
            <option value="m">min</option>
            <option value="d">d</option>
            {offersInfinite && <option value={INFINITE}>∞</option>}
          </select>
        }
      />
      {!absent && !problem && isUnusualLease(value) && <Notice tone="warning">{t.unusualLease()}</Notice>}
    </>
  )
}
