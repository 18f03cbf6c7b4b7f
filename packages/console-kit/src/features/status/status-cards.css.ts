import { style } from '@vanilla-extract/css'
import { space } from '../../theme/tokens'

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
  gap: space(4),
  margin: 0,
})

export const tile = style({ selectors: { '&&': { padding: space(4) } } })

export const detail = style({ display: 'grid', gap: space(1), margin: 0 })

export const figure = style({ fontSize: 22, fontWeight: 600 })
