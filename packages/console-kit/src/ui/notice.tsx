import type { ReactNode } from 'react'
import type { Tone } from './badge'
import { classNames } from './class-names'
import { Icon } from './icon'
import { ALERT, CHECK, INFO } from './icons'
import type { LayoutProps } from './layout'
import * as styles from './notice.css'

/** What `Notice` takes. */
export interface NoticeProps extends LayoutProps {
  tone?: Tone
  /** Details for support staff. */
  smallPrint?: string
  /** A button or link that answers the notice. */
  action?: ReactNode
}

/** A message in the flow of the page. Screen readers announce one that has a tone. */
export function Notice({ tone, smallPrint, action, className, children }: NoticeProps): ReactNode {
  return (
    <div
      className={classNames(styles.notice, className)}
      data-tone={tone}
      role={tone && (tone === 'danger' ? 'alert' : 'status')}
    >
      <span>
        <Icon path={tone ? (tone === 'good' ? CHECK : ALERT) : INFO} />
      </span>
      <div className={styles.body}>
        {children}
        {smallPrint && <small className={styles.smallPrint}>{smallPrint}</small>}
      </div>
      {action}
    </div>
  )
}
