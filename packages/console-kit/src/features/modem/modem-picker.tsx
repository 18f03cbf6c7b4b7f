import type { ReactNode } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { useMessages } from '../../i18n/use-messages'
import { messages as cellular } from '../cellular/messages/en'
import { messages } from './messages/en'

interface ModemPickerProps {
  count: number
  /** From 0. */
  value: number
  onChange(index: number): void
}

export function ModemPicker({ count, ...props }: ModemPickerProps): ReactNode {
  const t = useMessages(messages)
  const dialling = useMessages(cellular)
  const options = Array.from({ length: count }, (_, index) => [index, dialling.module({ number: index + 1 })] as const)
  return count > 1 && <ChoiceField {...props} label={t.modem()} options={options} />
}
