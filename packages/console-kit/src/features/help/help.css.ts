import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const offer = style({ marginTop: space(4) })

export const verdict = style({ display: 'block' })

export const list = style({ display: 'grid', gap: space(3), margin: 0, padding: 0, listStyle: 'none' })

export const change = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2),
  paddingTop: space(3),
  borderTop: `1px solid ${tokens.border}`,
})

export const words = style({ flex: '1 1 180px', minWidth: 0, overflowWrap: 'anywhere' })

export const result = style({ flexBasis: '100%' })
