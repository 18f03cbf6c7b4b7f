import type { ReactNode } from 'react'
import { ConnectionBadge } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import type { Reading } from '../../model/resource'
import type { TunnelStatus } from './model'

/** Whether a tunnel is up. It shows nothing while that is not known. */
export function TunnelBadge({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const { value, error } = useResource(status)
  return !error && <ConnectionBadge connected={value && (value.connected ?? null)} />
}
