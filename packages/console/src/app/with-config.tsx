import { useStore } from '@router/console-kit'
import type { ComponentType, ReactNode } from 'react'
import type { PageProps } from '../brand/brand'
import { menuState } from './state/menu'

/** Renders one of a brand's own pages or slots. */
export function WithConfig({ component: Component }: { component: ComponentType<PageProps> }): ReactNode {
  const { corporation, frequency, newincorporation } = useStore(menuState).file?.config ?? {}
  return <Component config={{ corporation, frequency, newIncorporation: newincorporation }} />
}
