import type { ReactNode } from 'react'
import { classNames } from './class-names'
import type { LayoutProps } from './layout'
import * as styles from './text-output.css'

/** A log or a tool's output, in a box that scrolls. */
export function TextOutput({ label, className, children }: LayoutProps & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre className={classNames(styles.output, className)} role="log" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  )
}
