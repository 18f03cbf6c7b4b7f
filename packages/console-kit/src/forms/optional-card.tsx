import type { ReactNode } from 'react'
import { Card, type CardProps } from '../ui/card'
import { Loaded, type LoadedProps } from './loaded'

interface OptionalCardProps<Value> extends LoadedProps<Value>, Omit<CardProps, 'children'> {}

/** A card that shows one resource. A router that lacks the resource has no such card. */
export function OptionalCard<Value>({ state, children, ...card }: OptionalCardProps<Value>): ReactNode {
  return (
    state.error?.kind !== 'unsupported' && (
      <Card {...card}>
        <Loaded state={state}>{children}</Loaded>
      </Card>
    )
  )
}
