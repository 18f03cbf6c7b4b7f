import type { ButtonHTMLAttributes, ReactNode } from 'react'
import * as styles from './button.css'
import { classNames } from './class-names'

/** What `Button` takes, beside a button's own attributes. */
export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: 'primary' | 'danger' | 'quiet'
  /** Ignores clicks but, unlike `disabled`, keeps the focus. */
  busy?: boolean
}

/** A button. It does not submit a form unless its `type` says so. */
export function Button({ tone, busy, className, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames(styles.button, className)}
      data-tone={tone}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  )
}
