import type { ReactNode } from 'react'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import type { Reading } from '../../model/resource'
import type { TunnelStatus } from './model'

/** Whether a tunnel is up. */
export function TunnelBadge({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const state = useResource(status)
  return <ConnectionBadge connected={unlessFailing(state, state.value && (state.value.connected ?? null))} />
}
