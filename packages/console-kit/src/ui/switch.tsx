import type { InputHTMLAttributes, ReactNode } from 'react'
import * as styles from './switch.css'

interface SwitchProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  onChange(checked: boolean): void
}

export function Switch({ onChange, ...rest }: SwitchProps): ReactNode {
  return (
    <input
      type="checkbox"
      role="switch"
      aria-checked={rest.checked}
      className={styles.toggle}
      onChange={(event) => onChange(event.currentTarget.checked)}
      {...rest}
    />
  )
}
