import type { ReactNode } from 'react'
import { useMessages } from '../i18n/use-messages'
import * as styles from './advanced.css'
import { type LayoutProps, Stack } from './layout'
import { messages } from './messages/en'

/** Folds rare fields away. A form opens it to show an error inside. */
export function Advanced({ title, className, children }: LayoutProps & { title?: string }): ReactNode {
  const t = useMessages(messages)
  return (
    <details className={className}>
      <summary className={styles.summary}>{title ?? t.advanced()}</summary>
      <Stack>{children}</Stack>
    </details>
  )
}
