import { style } from '@vanilla-extract/css'
import { tokens } from '../theme/tokens'

export const track = style({ height: 6, overflow: 'hidden', borderRadius: tokens.radius, background: tokens.border })

export const fill = style({
  height: '100%',
  background: tokens.accent,
  '@media': { '(prefers-reduced-motion: no-preference)': { transition: 'width 0.4s' } },
})
