import { Button, Notice, useMessages } from '@router/console-kit'
import { Component, type ReactNode } from 'react'
import { messages } from '../messages/en'
import { reload } from '../state/drafts'

export function LoadFailure(): ReactNode {
  const t = useMessages(messages)
  return (
    // Browsers remember a failed import, so only a reload tries again.
    <Notice tone="danger" action={<Button onClick={reload}>{t.retry()}</Button>}>
      {t.loadFailed()}
    </Notice>
  )
}

/** A screen that throws does not take the shell down. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { failed?: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError = () => ({ failed: true })

  override render(): ReactNode {
    return this.state.failed ? <LoadFailure /> : this.props.children
  }
}
