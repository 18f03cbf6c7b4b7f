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
      // A quick router has answered the first click of a double click before the second lands.
      onClick={(event) =>
        busy || (event.detail > 1 && tone && tone !== 'quiet') ? event.preventDefault() : onClick?.(event)
      }
      {...rest}
    />
  )
}
