import { style } from '@vanilla-extract/css'
import { space } from '../../theme/tokens'

export const layout = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: space(6, 10) })

export const main = style({ flex: '3 1 300px', minWidth: 0 })

export const aside = style({
  flex: '1 1 184px',
  display: 'grid',
  justifyItems: 'center',
  gap: space(1),
  margin: 0,
  textAlign: 'center',
})
