import type { ReactNode } from 'react'
import { type LinkProps, useHost } from './host'

/** A link to another screen, if the host has links. */
export function ScreenLink(props: LinkProps): ReactNode {
  const { Link } = useHost()
  return Link && <Link {...props} />
}
