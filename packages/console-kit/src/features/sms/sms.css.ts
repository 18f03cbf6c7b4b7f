import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const bubble = style({
  display: 'flex',
  alignItems: 'baseline',
  gap: space(2),
  padding: space(3),
  borderRadius: tokens.radius,
  background: tokens.background,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  selectors: { ':is([data-state=sent], [data-state=unconfirmed]) > &': { marginInlineStart: space(8), background: tokens.accentSoft } },
})
