import { space } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'

export const countdown = style({
  position: 'fixed',
  zIndex: 3,
  inset: `auto ${space(4)} ${space(4)} auto`,
  maxWidth: 'min(420px, 90vw)',
  padding: 0,
  border: 0,
  background: 'none',
  filter: 'drop-shadow(0 2px 8px #0003)',
})
