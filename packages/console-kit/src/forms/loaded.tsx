import type { ReactNode } from 'react'
import type { ResourceResult } from '../hooks/use-resource'
import { useMessages } from '../i18n/use-messages'
import { Button } from '../ui/button'
import { messages } from '../ui/messages/en'
import { Notice } from '../ui/notice'
import { ErrorNotice } from './errors/error-notice'
import * as styles from './loaded.css'

/** What `Loaded` takes. */
export interface LoadedProps<Value> {
  /** From `useResource`. */
  state: Partial<ResourceResult<Value>>
  children(value: Value): ReactNode
}

/** Shows a resource's value, or that it is loading, failed, unsupported or stale. */
export function Loaded<Value>({ state: { value, error, refresh }, children }: LoadedProps<Value>): ReactNode {
  const t = useMessages(messages)
  const retry = refresh && error?.kind !== 'unsupported' && (
    <Button tone="quiet" onClick={refresh}>
      {t.retry()}
    </Button>
  )
  if (value === undefined) {
    return error ? (
      <ErrorNotice error={error} action={retry} />
    ) : (
      <div className={styles.placeholder} aria-busy>
        {t.loading()}
      </div>
    )
  }
  return (
    <>
      {error && (
        <Notice tone="warning" action={retry}>
          {t.stale()}
        </Notice>
      )}
      {children(value)}
    </>
  )
}
