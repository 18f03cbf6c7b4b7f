import type { ReactNode } from 'react'
import type { LinkProps } from '../../host/host'
import { ScreenLink } from '../../host/screen-link'
import { button } from '../../ui/button.css'

const WHOLE_WIDTH = { width: '100%' }

/** Leads from Home to an everyday job. It reads nothing, as Home's code loads before sign-in. */
export function JobLink({ to, children }: LinkProps): ReactNode {
  return (
    <ScreenLink to={to}>
      <span className={button} style={WHOLE_WIDTH}>
        {children}
      </span>
    </ScreenLink>
  )
}
