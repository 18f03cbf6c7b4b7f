import { style } from '@vanilla-extract/css'
import { space } from '../../theme/tokens'

export const grid = style({
  display: 'grid',
  // Four in a row or two, never three and one: below 648 px, the least width jumps from 20% to 40%.
  gridTemplateColumns: 'repeat(auto-fit, minmax(max(140px, clamp(20%, (648px - 100%) * 999, 40%)), 1fr))',
  gap: space(4),
  margin: 0,
})

export const tile = style({ selectors: { '&&': { padding: space(4) } } })

export const detail = style({ display: 'grid', gap: space(1), margin: 0 })

export const figure = style({ fontSize: 22, fontWeight: 600 })
