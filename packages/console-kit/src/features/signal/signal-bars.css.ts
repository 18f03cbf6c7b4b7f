import { style } from '@vanilla-extract/css'
import { RTL } from '../../theme/mixins'
import { tokens } from '../../theme/tokens'

export const root = style({ display: 'inline-flex', alignItems: 'baseline', gap: 6, whiteSpace: 'nowrap' })

export const bar = style({
  fill: tokens.border,
  selectors: { '&[data-state=on]': { fill: tokens.accentText }, [RTL]: { scale: '-1 1', transformOrigin: 'center' } },
})
