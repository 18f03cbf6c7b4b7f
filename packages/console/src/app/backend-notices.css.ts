import { space } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'

export const countdown = style({
  position: 'fixed',
  zIndex: 3,
  inset: `auto auto ${space(4)}`,
  insetInlineEnd: space(4),
  maxWidth: 'min(420px, 90vw)',
  padding: 0,
  border: 0,
  background: 'none',
  filter: 'drop-shadow(0 2px 8px #0003)',
})
