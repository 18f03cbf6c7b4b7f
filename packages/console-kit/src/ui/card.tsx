import { createContext, type ReactNode, useContext } from 'react'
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

/** The heading of the page around. A card of the same title does not repeat it. */
export const PageTitleContext = createContext('')

/** A titled surface. Its children are stacked. */
export function Card({ title, description, actions, className, children }: CardProps): ReactNode {
  const isPageTitle = useContext(PageTitleContext) === title
  return (
    <section className={classNames(styles.card, stack, className)} aria-label={title}>
      {title && (!isPageTitle || description || actions) && (
        <Inline>
          <div className={styles.heading}>
            {!isPageTitle && <h2 className={styles.title}>{title}</h2>}
            {description && <Note>{description}</Note>}
          </div>
          {actions}
        </Inline>
      )}
      {children}
    </section>
  )
}
