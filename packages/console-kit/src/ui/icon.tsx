import type { ReactNode } from 'react'
import * as styles from './icon.css'

/** A decorative line icon from an SVG path on a 24 by 24 grid. */
export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
