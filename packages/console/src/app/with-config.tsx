import { useStore } from '@router/console-kit'
import type { ComponentType, ReactNode } from 'react'
import type { PageProps } from '../brand/brand'
import { guardRenders } from './render-guard'
import { menuState } from './state/menu'

/** Renders one of a brand's own pages or slots. */
export function WithConfig({ component: Component, ...props }: { component: ComponentType<PageProps> }): ReactNode {
  // Installed from here, the guard is left out of an image that has no such page or slot.
  guardRenders(WithConfig)
  const { corporation, frequency, newincorporation } = useStore(menuState).file?.config ?? {}
  return <Component {...props} config={{ corporation, frequency, newIncorporation: newincorporation }} />
}
