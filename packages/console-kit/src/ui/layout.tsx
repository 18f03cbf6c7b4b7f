import type { ReactNode } from 'react'
import { classNames, type StyleProps } from './class-names'
import * as styles from './layout.css'

/** What the layout components take. */
export interface LayoutProps extends StyleProps {
  children?: ReactNode
}

/** Puts its children below one another. */
export function Stack({ className, children }: LayoutProps): ReactNode {
  return <div className={classNames(styles.stack, className)}>{children}</div>
}

/** Puts cards side by side where there is room. */
export function Columns({ className, children }: LayoutProps): ReactNode {
  return <div className={classNames(styles.columns, className)}>{children}</div>
}

/** Puts buttons and other small things in a line that wraps. */
export function Inline({ className, children }: LayoutProps): ReactNode {
  return <div className={classNames(styles.row, className)}>{children}</div>
}

/** A line of secondary text. */
export function Note({ className, children }: LayoutProps): ReactNode {
  return <p className={classNames(styles.muted, className)}>{children}</p>
}
