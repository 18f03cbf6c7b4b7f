import { type ReactNode, useId } from 'react'
import * as styles from './card.css'
import { classNames } from './class-names'
import { Inline, type LayoutProps, Note } from './layout'
import { stack } from './layout.css'

/** What `Card` takes. */
export interface CardProps extends LayoutProps {
  title?: string
  /** One line that says what the card is for. */
  description?: ReactNode
  /** Stands at the end of the title's line. */
  actions?: ReactNode
}

/** A titled surface. Its children are stacked. */
export function Card({ title, description, actions, className, children }: CardProps): ReactNode {
  const id = useId()
  return (
    <section className={classNames(styles.card, stack, className)} aria-labelledby={title && id}>
      {title && (
        <Inline>
          <div className={styles.heading}>
            <h2 id={id} className={styles.title}>
              {title}
            </h2>
            {description && <Note>{description}</Note>}
          </div>
          {actions}
        </Inline>
      )}
      {children}
    </section>
  )
}
