import type { ReactNode } from 'react'
import { classNames, type StyleProps } from './class-names'
import * as styles from './meter.css'

/** What `Meter` takes. */
export interface MeterProps extends StyleProps {
  label: string
  percent: number
  /** It shows how far something has come, not how full it is. */
  progress?: boolean
}

/** A horizontal bar from 0 to 100. */
export function Meter({ label, percent, progress, className }: MeterProps): ReactNode {
  const value = Math.round(Math.max(0, Math.min(100, percent)))
  const aria = { role: progress ? 'progressbar' : 'meter', 'aria-label': label, 'aria-valuenow': value }
  return (
    <div className={classNames(styles.track, className)} {...aria}>
      <div className={styles.fill} style={{ width: `${value}%` }} />
    </div>
  )
}
