import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const steps = style({
  display: 'grid',
  gap: space(4),
  margin: 0,
  padding: 0,
  listStyle: 'none',
  color: tokens.text,
})

export const table = style({ width: '100%', tableLayout: 'fixed', borderCollapse: 'collapse', color: 'inherit' })

export const caption = style({ paddingBottom: space(1), textAlign: 'start', overflowWrap: 'anywhere' })

export const cell = style({
  padding: `${space(1)} ${space(2)} ${space(1)} 0`,
  borderBottom: `1px solid ${tokens.border}`,
  fontWeight: 'inherit',
  textAlign: 'start',
  verticalAlign: 'top',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
})

export const muted = style({ color: tokens.mutedText })

export const entries = style({ margin: 0, paddingInlineStart: space(4), overflowWrap: 'anywhere' })
