import type { ReactNode } from 'react'
import * as styles from './badge.css'
import { classNames } from './class-names'
import type { LayoutProps } from './layout'

/** What a state means. Without a tone, it is neutral. */
export type Tone = 'good' | 'warning' | 'danger'

/** A state in a word, with a coloured dot. */
export function Badge({ tone, className, children }: LayoutProps & { tone?: Tone | false }): ReactNode {
  return (
    <span className={classNames(styles.badge, className)} data-tone={tone || undefined}>
      {children}
    </span>
  )
}
