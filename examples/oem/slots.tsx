import { useMessages, useResource } from '@router/console-kit'
import type { ReactNode } from 'react'
import { gps, messages } from './gps'

export function Satellites(): ReactNode {
  const t = useMessages(messages)
  const count = useResource(gps).value?.satellites
  return count !== undefined && <small title={t.satellites()}>GPS&nbsp;{count}</small>
}

export function HelpLink(): ReactNode {
  const t = useMessages(messages)
  return (
    <a href="https://example.com/help" style={{ color: 'var(--rc-accent-text)' }}>
      {t.help()}
    </a>
  )
}
