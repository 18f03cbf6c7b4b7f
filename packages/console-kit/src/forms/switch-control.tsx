import type { ReactNode } from 'react'
import { useMessages } from '../i18n/use-messages'
import { control } from '../ui/control.css'
import { Switch } from '../ui/switch'
import type { ControlAttributes } from './fields/field'
import { messages } from './labels/messages/en'

interface SwitchControlProps extends Partial<ControlAttributes> {
  /** `null` is unknown. */
  value?: boolean | null
  /** What the router holds, if `value` is a draft. */
  stored?: boolean | null
  'aria-label'?: string
  onChange(on: boolean): void
}

/** A switch. It has no third position, so a list stands in for it while the router's state is unknown. */
export function SwitchControl({ value, stored = value, onChange, ...attributes }: SwitchControlProps): ReactNode {
  const t = useMessages(messages)
  if (stored !== null) return <Switch checked={!!value} onChange={onChange} {...attributes} />
  return (
    <select
      className={control}
      style={{ width: 'auto' }}
      value={`${value ?? ''}`}
      onChange={(event) => onChange(event.currentTarget.value === 'true')}
      {...attributes}
    >
      <option value="" disabled>
        {t.unknown()}
      </option>
      <option value="true">{t.on()}</option>
      <option value="false">{t.off()}</option>
    </select>
  )
}
