import type { ReactNode } from 'react'
import { classNames, type StyleProps } from './class-names'
import * as styles from './facts.css'

/** A label and its value. */
export type Fact = readonly [label: string, value: ReactNode]

/** A list of labelled values. A fact whose value is `undefined`, `false` or empty is left out. */
export function Facts({ items, className }: StyleProps & { items: readonly Fact[] }): ReactNode {
  return (
    <dl className={classNames(styles.list, className)}>
      {items.map(
        ([label, value]) =>
          (value || value === 0) && (
            <div key={label} className={styles.fact}>
              <dt className={styles.label}>{label}</dt>
              <dd className={styles.value}>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
