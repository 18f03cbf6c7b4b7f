import type { ReactNode } from 'react'
import type { ResourceState } from '../device/cache'
import { useMessages } from '../i18n/use-messages'
import { Badge } from '../ui/badge'
import { messages } from './labels/messages/en'

/** A state for a badge: `null`, which is unknown, while its read fails, and nothing where the router lacks it. */
export const unlessFailing = <State,>({ error }: ResourceState<unknown>, state: State): State | null =>
  error && error.kind !== 'unsupported' ? null : state

/** One of two states in a word, or "unknown" for `null`. Without a state, it says nothing. */
export function StateBadge({ state, on, off }: { state?: boolean | null; on: string; off: string }): ReactNode {
  const t = useMessages(messages)
  if (state === null) return <Badge>{t.unknown()}</Badge>
  return state !== undefined && <Badge tone={state && 'good'}>{state ? on : off}</Badge>
}

/** Whether a link is up. */
export function ConnectionBadge({ connected }: { connected?: boolean | null }): ReactNode {
  const t = useMessages(messages)
  return <StateBadge state={connected} on={t.connected()} off={t.disconnected()} />
}

/** Whether something is switched on. It says nothing before that has been read. */
export function EnabledBadge({ value }: { value?: { enabled?: boolean } }): ReactNode {
  const t = useMessages(messages)
  return <StateBadge state={value && (value.enabled ?? null)} on={t.on()} off={t.off()} />
}
