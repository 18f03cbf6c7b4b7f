import { style } from '@vanilla-extract/css'
import { space } from '../../theme/tokens'

export const rowActions = style({ display: 'flex' })

export const pairs = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 240px), 1fr))',
  alignItems: 'start',
  gap: space(4),
})
