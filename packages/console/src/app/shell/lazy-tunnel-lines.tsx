import { useStore } from '@router/console-kit'
import type { ReactNode } from 'react'
import { holds, useSections } from '../navigation'
import { lazyChunk } from './lazy-page'

/** The VPN clients whose tabs the user has. It waits for the other screens, so the rest of Home comes first. */
export function LazyTunnelLines(): ReactNode {
  const chunk = useStore(lazyChunk)
  const sections = useSections()
  const hasTab = (route: string) => sections.some((section) => holds(section, route))
  return typeof chunk === 'object' && <chunk.TunnelLines hasRoute={hasTab} />
}
