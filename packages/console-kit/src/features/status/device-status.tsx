import type { ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { systemStatus } from '../../model/system'
import type { StyleProps } from '../../ui/class-names'
import { StatusCards } from './status-cards'

/** `StatusCards` for the router of the nearest `DeviceProvider`. */
export function DeviceStatus(props: StyleProps): ReactNode {
  const state = useResource(systemStatus)
  if (!state.value && !state.error) return <StatusCards {...props} />
  return <Loaded state={state}>{(status) => <StatusCards status={status} {...props} />}</Loaded>
}
